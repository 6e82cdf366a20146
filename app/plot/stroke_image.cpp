// A pixel is covered as far as its centre is within half the width of the nearest segment.

#include "plot/stroke_image.h"

#include <QtMath>

namespace separatrix::app {
namespace {

/// The whole numbers whose pixels have their centres from `low` to `high`, below `size`.
std::pair<int, int> pixelsBetween(double low, double high, int size) {
    return {std::max(qCeil(low - 0.5), 0), std::min(qFloor(high + 0.5), size)};
}

} // namespace

QImage strokeImage(QSize size, const QList<QPolygonF>& curves, double width, QColor colour) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    // Alpha is the highest byte, so of two shades the greater is the more opaque.
    std::array<QRgb, 256> shades{};
    for (int cover = 0; cover < std::ssize(shades); ++cover)
        shades[cover] =
            qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), cover * colour.alpha() / 255));

    const double reach = width / 2 + 0.5;
    const auto stroke = [&](QPointF from, QPointF to) {
        const QPointF along = to - from;
        // The floors keep a level segment, or a point, from dividing by 0.
        const double perSquare = 1 / std::max(QPointF::dotProduct(along, along), 1e-12);
        const double perRow = 1 / std::copysign(std::max(std::abs(along.y()), 1e-12), along.y());
        const auto [top, bottom] = pixelsBetween(std::min(from.y(), to.y()) - reach,
                                                 std::max(from.y(), to.y()) + reach, size.height());
        for (int row = top; row < bottom; ++row) {
            const double y = row + 0.5 - from.y();
            const auto xAt = [&](double height) {
                return from.x() + along.x() * std::clamp(height * perRow, 0.0, 1.0);
            };
            const double first = xAt(y - reach);
            const double last = xAt(y + reach);
            const auto [left, right] =
                pixelsBetween(std::min(first, last) - reach, std::max(first, last) + reach, size.width());
            QRgb* const line = pixels + qsizetype{row} * size.width();
            for (int column = left; column < right; ++column) {
                const QPointF offset(column + 0.5 - from.x(), y);
                const QPointF gap =
                    offset -
                    along * std::min(std::max(QPointF::dotProduct(offset, along) * perSquare, 0.0), 1.0);
                const double cover = reach - std::sqrt(QPointF::dotProduct(gap, gap));
                line[column] =
                    std::max(line[column], shades[std::clamp(static_cast<int>(cover * 255), 0, 255)]);
            }
        }
    };
    for (const QPolygonF& curve : curves)
        for (qsizetype i = 1; i < curve.size(); ++i)
            stroke(curve[i - 1], curve[i]);
    return image;
}

} // namespace separatrix::app
