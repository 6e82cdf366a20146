#include "plot/views/plot_view.h"

#include "language/wording.h"
#include "plot/callouts.h"
#include "plot/figures/legend.h"
#include "tools/drag.h"

#include <QMouseEvent>

namespace separatrix::app {

PlotView::PlotView(Document& document, LiveAnalysis& analysis, QWidget* parent)
    : NavigableView(analysis, parent), document_(document) {
    setObjectName("plot");
    setAccessibleName(tr("Plot"));
    connect(&document, &Document::replaced, this, &PlotView::cancelGesture);
    connect(&document, &Document::replaced, this, [this] {
        refit();
        skipGlide();
    });
    connect(&document, &Document::changed, this, [this] {
        if (!leader_)
            fit_.follow(document_.shown(), mapping().view(), isPressedAnywhere());
    });
    followWithGlides();
    connect(&document, &Document::pointsChanged, this, [this] {
        if (!pressed_ || hoveredPoint_ >= document_.points().size())
            hover(std::nullopt);
    });
    // A brush lingers from when its last dab is shown, so that with many points the dabs leave time for the
    // mouse.
    lingerTimer_.setSingleShot(true);
    lingerTimer_.setInterval(28);
    connect(&analysis, &LiveAnalysis::updated, this, [this] {
        if (pressed_ && tool_->info().isBrush && !lingerTimer_.isActive())
            lingerTimer_.start();
    });
    connect(&lingerTimer_, &QTimer::timeout, this, [this] {
        tool_->linger();
        scheduleRefresh();
    });
}

void PlotView::setTool(Tool* tool) {
    cancelGesture();
    tool_ = tool;
    tool->activate();
    setCursor(tool->info().cursor);
    brushAt_.reset();
    scheduleRefresh();
}

bool PlotView::cancelGesture() {
    if (!std::exchange(pressed_, false))
        return false;
    lingerTimer_.stop();
    tool_->cancel();
    scheduleRefresh();
    return true;
}

void PlotView::refit() {
    fit_.refit(document_.shown());
    scheduleRefresh();
}

Scene PlotView::scene() const {
    Scene scene = sceneOf(document_, analysis().latest());
    scene.hoveredPoint = hoveredPoint_;
    const std::vector<Scene> panels = panelsOf(scene);
    return panel_ && *panel_ < panels.size() ? panels[*panel_] : scene;
}

bool PlotView::isPressedAnywhere() const {
    return std::ranges::any_of(window()->findChildren<PlotView*>(), &PlotView::pressed_);
}

AxesSpec PlotView::axesSpec() const {
    return (leader_ ? leader_->fit_ : fit_).axesFor(document_.shown());
}

void PlotView::setWantedView(const Rect& view) {
    document_.present([&](Presentation& presentation) { presentation.view = view; });
}

void PlotView::paintContent(Canvas& canvas) {
    if (floating_ && floating_->isVisible())
        canvas.keepClear(QRect(mapFromGlobal(floating_->mapToGlobal(QPoint())), floating_->size()));
    const Scene shown = scene();
    marks_ = paintScene(canvas, shown);
    if (keysClasses_ && !beetleSideOf(shown.setup().names)) {
        QList<Key> keys = keysOf(shown, theme());
        keys.removeIf([](const Key& key) { return !isOfPoints(key); });
        drawLegendInside(canvas, keys, marks_);
    }
    paintTool(canvas);
    paintNotices(canvas, shown);
}

void PlotView::paintTool(Canvas& canvas) const {
    if (!tool_)
        return;
    const Polygon outline = tool_->outline();
    canvas.fill({outline}, {withAlpha(theme().ink, 0.07)});
    canvas.outline(outline, {theme().ink, 1 / theme().scale});
    if (brushAt_)
        canvas.circle(*brushAt_, tool_->context().settings.brushRadius / theme().scale,
                      {theme().ink, 1.2, Dash::Short});
}

void PlotView::paintNotices(Canvas& canvas, const Scene& scene) const {
    const Analysis& analysis = *scene.analysis;
    if (analysis.answered && analysis.data.incomplete()) {
        const bool empty = document_.points().empty();
        return drawNotice(canvas, Wording::reason(*analysis.data.incomplete()),
                          empty ? Qt::AlignCenter : Qt::AlignTop | Qt::AlignHCenter);
    }
    QStringList reasons;
    for (const Key& key : keysOf(scene, theme()))
        if (key.absence && !reasons.contains(Wording::reason(*key.absence)))
            reasons.append(Wording::reason(*key.absence));
    if (!reasons.empty())
        drawNotice(canvas, reasons.join('\n'), Qt::AlignTop | Qt::AlignLeft);
}

Pointer PlotView::pointerOf(const QMouseEvent& event) const {
    return {mapping().toData(event.position()), mapping().pixel(),
            std::max(5.0, marks_.radius * 0.9) * theme().scale, event.button(), event.modifiers()};
}

void PlotView::hover(std::optional<qsizetype> point) {
    if (std::exchange(hoveredPoint_, point) == point)
        return;
    Q_EMIT hoveredPointChanged();
    scheduleRefresh();
}

void PlotView::pointerPressed(const QMouseEvent& event) {
    if (!tool_ || (event.button() != Qt::LeftButton && event.button() != Qt::RightButton))
        return;
    cancelGesture();
    pressed_ = event.button() == Qt::LeftButton;
    tool_->press(pointerOf(event));
    // The pen's marks are no part of the document, which therefore reports no change.
    scheduleRefresh();
}

void PlotView::pointerMoved(const QMouseEvent& event) {
    if (!tool_)
        return;
    const Pointer pointer = pointerOf(event);
    const ToolInfo info = tool_->info();
    if (info.isBrush)
        brushAt_ = pointer.at;
    if (pressed_) {
        const PointList before = document_.points();
        tool_->move(pointer);
        // A brush that has just worked is not lingering.
        if (!before.isSharedWith(document_.points()))
            lingerTimer_.stop();
    }
    if (pressed_ || info.isBrush)
        scheduleRefresh();
    if (pressed_)
        return;
    const std::optional<Target> target = info.isBrush ? std::nullopt : targetAt(tool_->context(), pointer);
    setCursor(target ? Qt::OpenHandCursor : info.cursor);
    hover(target && target->kind == Target::Kind::Bug ? std::optional(target->index) : std::nullopt);
}

void PlotView::pointerReleased(const QMouseEvent& event) {
    if (!std::exchange(pressed_, false))
        return;
    lingerTimer_.stop();
    tool_->release(pointerOf(event));
    scheduleRefresh();
}

void PlotView::leaveEvent(QEvent*) {
    hover(std::nullopt);
    if (std::exchange(brushAt_, std::nullopt))
        scheduleRefresh();
}

} // namespace separatrix::app
