#include "window/plot_area.h"

#include <QBoxLayout>

namespace separatrix::app {

PlotArea::PlotArea(Session& session)
    : session_(session),
      plot_(new PlotView(session.document, session.analysis)),
      notices_(new Notices(plot_)),
      caption_(new Caption(session)),
      timeline_(new Timeline(session, *plot_)) {
    // The timeline gives way when the area narrows, and must not stop it narrowing.
    setMinimumWidth(plot_->minimumWidth());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(plot_, 1);
    column->addWidget(caption_);
    column->addWidget(timeline_);
    connect(plot_, &PlotView::spaceTapped, &session.playback, &Playback::toggle);
    connect(&session.analysis, &LiveAnalysis::updated, this,
            [this] { plot_->setAccessibleDescription(caption_->text()); });
}

void PlotArea::setTool(Tool* tool) {
    plot_->setTool(tool);
}

bool PlotArea::cancelGesture() {
    return plot_->cancelGesture();
}

void PlotArea::setTheme(const Theme& theme) {
    plot_->setTheme(theme);
    caption_->setTypeScale(theme.scale);
}

void PlotArea::setPresenting(bool presenting) {
    timeline_->setVisible(!presenting);
}

Request PlotArea::request() const {
    Request request = requestFor(session_.scene(), plot_->viewport());
    request.needs.insert(Product::Search);
    return request;
}

void PlotArea::resizeEvent(QResizeEvent*) {
    timeline_->setCompact(width() < 780);
}

} // namespace separatrix::app
