#include "window/widgets/chart_slider.h"

#include "window/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace separatrix::app {

ChartSlider::ChartSlider(const QString& name) : QSlider(Qt::Horizontal), theme_(windowTheme()) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumWidth(120);
    chart_.show({}, theme_);
}

void ChartSlider::setTheme(const Theme& theme) {
    theme_ = theme;
    source_.reset();
}

void ChartSlider::moveCursor(const ChartCursor& cursor, bool newSpec) {
    if (std::exchange(cursor_, cursor) == cursor && !newSpec)
        return;
    chart_.setCursor(cursor);
    redraw();
}

void ChartSlider::redraw() {
    // Inside the rounded border.
    chart_.redraw(rect().marginsRemoved({4, 2, 4, 2}));
}

void ChartSlider::resizeEvent(QResizeEvent*) {
    redraw();
}

void ChartSlider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme_.ink, 1, Qt::DashLine) : QPen(palette().color(QPalette::Mid)));
    painter.setBrush(theme_.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void ChartSlider::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ChartSlider::mouseMoveEvent(QMouseEvent* event) {
    if (source_ && event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT pointedAt(chart_.xAt(event->position().x()));
}

} // namespace separatrix::app
