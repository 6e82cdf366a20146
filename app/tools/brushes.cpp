#include "tools/brushes.h"

#include "tools/decimals.h"

#include <numbers>

namespace separatrix::app {

void Brush::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return;
    context().document.beginGesture();
    last_ = pointer;
    dabAt(pointer);
}

void Brush::move(const Pointer& pointer) {
    // By the way covered and not by the event, so that a fast mouse does not make a stronger brush.
    const double stride = context().settings.brushRadius / 5;
    if (pointer.squaredPixelsTo(last_.at) >= stride * stride)
        dabAt(pointer);
}

void Brush::release(const Pointer&) {
    context().document.commitGesture(info().name);
}

void Brush::linger() {
    dabAt(last_);
}

void Brush::dabAt(const Pointer& pointer) {
    const Point from = last_.at;
    last_ = pointer;
    context().document.updateGesture([&](Draft& draft) { dab(draft, last_, from); });
}

Selection Brush::under(const Draft& draft, const Pointer& pointer, Point from) const {
    const double radius = context().settings.brushRadius;
    const Point scale{1 / (radius * pointer.pixel.x), 1 / (radius * pointer.pixel.y)};
    const auto inRadii = [&](Point p) { return Point{(p.x - from.x) * scale.x, (p.y - from.y) * scale.y}; };
    const Point way = inRadii(pointer.at);
    const double perLength = way == Point{} ? 0 : 1 / (way.x * way.x + way.y * way.y);
    return pointsWhere(draft.points, [&](Point at) {
        const Point p = inRadii(at);
        const Point off = p - way * std::min(1.0, std::max(0.0, (p.x * way.x + p.y * way.y) * perLength));
        return off.x * off.x + off.y * off.y <= 1;
    });
}

Point Brush::scatter(const Pointer& pointer, double share) {
    std::uniform_real_distribution<double> unit;
    const double distance = share * context().settings.brushRadius * std::pow(unit(random_), 0.7);
    const double angle = 2 * std::numbers::pi * unit(random_);
    return {distance * std::cos(angle) * pointer.pixel.x, distance * std::sin(angle) * pointer.pixel.y};
}

ToolInfo SprayBrush::info() const {
    return {Brush::tr("Spray"),
            Brush::tr("Hold the button to spray points of the class chosen above."),
            "spray",
            Qt::Key_6,
            Qt::CrossCursor,
            true};
}

void SprayBrush::dab(Draft& draft, const Pointer& pointer, Point) {
    std::vector<LabelledPoint> drops(1 + static_cast<std::size_t>(context().settings.brushRadius / 50));
    for (LabelledPoint& drop : drops)
        drop = {context().placed(pointer.at + scatter(pointer, 1), pointer.pixel),
                context().settings.sprayed};
    draft.add(drops);
}

ToolInfo EraseBrush::info() const {
    return {Brush::tr("Erase"),
            Brush::tr("Drag over points to erase them."),
            "erase",
            Qt::Key_7,
            Qt::CrossCursor,
            true};
}

void EraseBrush::dab(Draft& draft, const Pointer& pointer, Point from) {
    draft.remove(under(draft, pointer, from));
}

ToolInfo JitterBrush::info() const {
    return {Brush::tr("Jitter"),
            Brush::tr("Hold the button to shake the points under the brush."),
            "jitter",
            Qt::Key_8,
            Qt::CrossCursor,
            true};
}

void JitterBrush::dab(Draft& draft, const Pointer& pointer, Point) {
    const Decimals decimals(pointer.pixel * 0.1);
    // A crowd is shaken from a stock of offsets, as drawing a new one for each point would take too long.
    const Selection shaken = under(draft, pointer, pointer.at);
    std::vector<Point> offsets(std::min<qsizetype>(shaken.size(), 1021));
    std::ranges::generate(offsets, [&] { return scatter(pointer, 0.1); });
    std::size_t next = 0;
    draft.move(shaken, [&](qsizetype index) {
        next = next + 1 < offsets.size() ? next + 1 : 0;
        return decimals.rounded(draft.points.at(index).at + offsets[next]);
    });
}

ToolInfo AttractBrush::info() const {
    return {Brush::tr("Attract"),
            Brush::tr("Hold the button to pull the points under the brush to its middle."),
            "attract",
            Qt::Key_9,
            Qt::CrossCursor,
            true};
}

void AttractBrush::dab(Draft& draft, const Pointer& pointer, Point) {
    const Decimals decimals(pointer.pixel * 0.1);
    draft.move(under(draft, pointer, pointer.at), [&](qsizetype index) {
        const Point at = draft.points.at(index).at;
        return decimals.rounded(at + (pointer.at - at) * 0.06);
    });
}

} // namespace separatrix::app
