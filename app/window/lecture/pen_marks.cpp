#include "window/lecture/pen_marks.h"

namespace separatrix::app {

PenMarks::PenMarks(const Session& session, PlotView& plot)
    : QWidget(&plot), marks_(session.toolSettings.penMarks), plot_(plot) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&session.analysis, &LiveAnalysis::updated, this, [this] {
        setGeometry(plot_.rect());
        setVisible(!marks_.empty());
        update();
    });
}

void PenMarks::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    Canvas canvas(painter, plot_.mapping(), plot_.theme(), {Surface::Kind::Screen, devicePixelRatioF()});
    for (const Polygon& mark : marks_)
        canvas.draw(Polyline{mark}, {plot_.theme().error, 3.5});
}

} // namespace separatrix::app
