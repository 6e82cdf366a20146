#include "window/plot_area.h"

#include <QBoxLayout>

namespace separatrix::app {

PlotArea::PlotArea(Session& session)
    : session_(session),
      plots_(new PlotGrid(session)),
      notices_(new Notices(plots_)),
      caption_(new Caption(session)),
      timeline_(new Timeline(session, plot())),
      curve_(new CurveStrip(session)) {
    // The timeline gives way when the area narrows, and must not stop it narrowing.
    setMinimumWidth(plots_->minimumWidth());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(plots_, 1);
    column->addWidget(caption_);
    column->addWidget(timeline_);
    column->addWidget(curve_);
    plot().avoid(*notices_);
    connect(&session.document, &Document::changed, this, &PlotArea::showControls);
    showControls();
    connect(&session.analysis, &LiveAnalysis::updated, this,
            [this] { plot().setAccessibleDescription(caption_->text()); });
}

void PlotArea::setTool(Tool* tool) {
    plots_->setTool(tool);
}

bool PlotArea::cancelGesture() {
    return plots_->cancelGesture();
}

void PlotArea::setTheme(const Theme& theme) {
    plots_->setTheme(theme);
    curve_->setTheme(theme);
    caption_->setTypeScale(theme.scale);
}

void PlotArea::setPresenting(bool presenting) {
    curve_->setPresenting(presenting);
    plot().setKeysClasses(presenting);
}

void PlotArea::allowTimeline(bool allowed) {
    allowsTimeline_ = allowed;
    showControls();
}

void PlotArea::showControls() {
    const Presentation& shown = session_.document.presentation();
    timeline_->setVisible(allowsTimeline_ && shown.shows(Overlay::Search) &&
                          !shown.shows(Overlay::SideBySide));
    curve_->setVisible(shown.shows(Overlay::ErrorCurve));
}

Request PlotArea::request() const {
    return requestFor(session_.scene(), plot().viewport());
}

void PlotArea::resizeEvent(QResizeEvent*) {
    timeline_->setCompact(width() < 780);
    curve_->setRoom(height());
}

} // namespace separatrix::app
