#include "plot/views/weight_view.h"

#include "language/wording.h"
#include "plot/callouts.h"
#include "plot/weight_scene.h"

#include <QMouseEvent>

namespace separatrix::app {

WeightView::WeightView(Document& document, LiveAnalysis& analysis, const PlotView& plot, QWidget* parent)
    : NavigableView(analysis, parent), document_(document), plot_(plot) {
    setObjectName("weights");
    setAccessibleName(tr("Weight space"));
    setAccessibleDescription(tr("The arrow keys move your own line."));
    setCursor(Qt::CrossCursor);
    connect(&document, &Document::changed, this, &WeightView::scheduleRefresh);
    connect(&plot, &PlotView::hoveredPointChanged, this, &WeightView::scheduleRefresh);
    connect(&document, &Document::replaced, this, [this] {
        this->analysis().abandon();
        fit();
    });
    analysis.follow([this]() -> std::optional<Request> {
        if (!isVisible())
            return std::nullopt;
        // The window holds still during a drag, so that the eye can follow the polygon.
        return WeightScene::request(document_.shown(), document_.gestureStart() ? shownWindow() : chosen_);
    });
}

WeightWindow WeightView::shownWindow() const {
    const Outcome<WeightPicture>& picture = analysis().latest()->weights;
    return chosen_.value_or(picture ? picture->window : WeightWindow{{}, {-2, 2, -50, 50}});
}

void WeightView::fit() {
    chosen_.reset();
    scheduleRefresh();
}

AxesSpec WeightView::axesSpec() const {
    return WeightScene::axes(shownWindow());
}

void WeightView::setWantedView(const Rect& view) {
    chosen_ = {shownWindow().space, view};
}

Scene WeightView::scene() const {
    Scene scene = sceneOf(document_, analysis().latest());
    scene.hoveredPoint = plot_.scene().hoveredPoint;
    return scene;
}

void WeightView::paintContent(Canvas& canvas) {
    const Scene shown = scene();
    WeightScene::paint(canvas, shown);
    const QList<Key> keys = WeightScene::keys(shown, theme());
    if (!keys.empty() && keys.front().absence)
        drawNotice(canvas, Wording::reason(*keys.front().absence), Qt::AlignTop | Qt::AlignLeft);
}

void WeightView::setOwnLine(Draft& draft, Point weights) const {
    const Line line = shownWindow().space.lineAt(weights);
    const Rect& frame = draft.setup.frame;
    // The handles go where the line crosses the frame, or else the least larger rectangle that it does cross.
    for (int doublings = 0; doublings < 40; ++doublings) {
        const std::optional<Segment> inside =
            clip(line, zoomed(frame, frame.centre(), std::ldexp(0.9, doublings)));
        if (inside && inside->from != inside->to) {
            if (withinLimits(inside->from) == inside->from && withinLimits(inside->to) == inside->to)
                draft.setup.ownLine = inside;
            return;
        }
    }
}

void WeightView::pointerPressed(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton)
        return;
    dragging_ = true;
    document_.showLayer(Overlay::OwnLine, true);
    document_.beginGesture();
    pointerMoved(event);
}

void WeightView::pointerMoved(const QMouseEvent& event) {
    setCursor(Qt::CrossCursor);
    if (dragging_)
        document_.updateGesture([&](Draft& draft) { setOwnLine(draft, mapping().toData(event.position())); });
}

void WeightView::pointerReleased(const QMouseEvent&) {
    if (std::exchange(dragging_, false))
        document_.commitGesture(tr("Move your line"));
}

void WeightView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Point> way = arrowDirection(*event);
    if (!way)
        return NavigableView::keyPressEvent(event);
    const std::optional<Line> line = lineThrough(ownLineOf(document_.setup()));
    const Point from =
        (line ? shownWindow().space.weightsOf(*line) : std::nullopt).value_or(mapping().view().centre());
    const Point by{4 * way->x * mapping().pixel().x, 4 * way->y * mapping().pixel().y};
    document_.showLayer(Overlay::OwnLine, true);
    document_.edit(tr("Move your line"), [&](Draft& draft) { setOwnLine(draft, from + by); });
}

} // namespace separatrix::app
