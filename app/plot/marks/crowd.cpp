#include "plot/marks/crowd.h"

namespace separatrix::app {

Crowd::Crowd(std::span<const LabelledPoint> points, const Rect& view, QSize size)
    : view_(view), size_(size), tallies_(static_cast<std::size_t>(size.width()) * size.height()) {
    // Local copies, which the stores to the tallies cannot alias.
    const int columns = size.width();
    const Point extent{static_cast<double>(columns), static_cast<double>(size.height())};
    const Point corner{view.x0, view.y1};
    const Point density{extent.x / view.width(), -extent.y / view.height()};
    std::int32_t* const tallies = tallies_.data();
    for (const LabelledPoint& point : points) {
        const double x = (point.at.x - corner.x) * density.x;
        const double y = (point.at.y - corner.y) * density.y;
        if (std::min(x, y) >= 0 && std::max(x - extent.x, y - extent.y) < 0) {
            std::int32_t& tally = tallies[static_cast<std::int64_t>(y) * columns + static_cast<int>(x)];
            tally = (tally + 2 * static_cast<int>(point.label)) | 1;
        }
    }
}

/// The majority gets the pixel, so that neither class hides the other by coming later in the list.
template <class Visit>
void Crowd::forEachPixel(const Visit& visit) const {
    const std::int32_t* tally = tallies_.data();
    for (int y = 0; y < size_.height(); ++y)
        for (int x = 0; x < size_.width(); ++x, ++tally)
            if (*tally != 0)
                visit(x, y, *tally + (x + y) % 2 > 1 ? Label::Positive : Label::Negative);
}

QImage Crowd::paint(const QImage& positive, const QImage& negative) const {
    const int side = positive.width();
    QImage padded(size_ + QSize(side, side), QImage::Format_ARGB32_Premultiplied);
    padded.fill(Qt::transparent);
    const qsizetype stride = padded.bytesPerLine() / qsizetype{sizeof(QRgb)};

    // At this size a sprite is a handful of pixels, and writing them opaque needs no blending.
    using Dots = std::vector<std::pair<qsizetype, QRgb>>;
    const auto dotsOf = [&](const QImage& sprite) {
        Dots dots;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (const QColor colour = sprite.pixelColor(x, y); colour.alpha() > 110)
                    dots.emplace_back(y * stride + x, colour.rgb());
        return dots;
    };
    const Dots positiveDots = dotsOf(positive);
    const Dots negativeDots = dotsOf(negative);
    auto* pixels = reinterpret_cast<QRgb*>(padded.bits());
    forEachPixel([&](int x, int y, Label label) {
        for (const auto& [offset, colour] : label == Label::Positive ? positiveDots : negativeDots)
            pixels[y * stride + x + offset] = colour;
    });
    // Where sprites overlap, the rounder one would win. Each pixel that has points goes back to its own
    // class.
    const QPoint middle(side / 2, side / 2);
    const QRgb positiveColour = positive.pixelColor(middle).rgb();
    const QRgb negativeColour = negative.pixelColor(middle).rgb();
    forEachPixel([&](int x, int y, Label label) {
        pixels[(y + middle.y()) * stride + x + middle.x()] =
            label == Label::Positive ? positiveColour : negativeColour;
    });
    return padded.copy(QRect(middle, size_));
}

std::vector<LabelledPoint> Crowd::points() const {
    std::vector<LabelledPoint> points;
    forEachPixel([&](int x, int y, Label label) {
        points.push_back({{view_.x0 + (x + 0.5) * view_.width() / size_.width(),
                           view_.y1 - (y + 0.5) * view_.height() / size_.height()},
                          label});
    });
    return points;
}

} // namespace separatrix::app
