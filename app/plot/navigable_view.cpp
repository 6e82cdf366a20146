#include "plot/navigable_view.h"

#include "plot/callouts.h"

#include <QWheelEvent>

namespace separatrix::app {

using namespace std::chrono_literals;

std::optional<Point> arrowDirection(const QKeyEvent& event) {
    static const std::map<int, Point> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const auto way = ways.find(event.key());
    if (way == ways.end())
        return std::nullopt;
    return way->second * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
}

NavigableView::NavigableView(Analyser& analyser, QWidget* parent)
    : QWidget(parent), analyser_(analyser), axes_(this, [this](QPainter& painter) { paintPlot(painter); }) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    refreshTimer_.setSingleShot(true);
    overdueTimer_.setSingleShot(true);
    overdueTimer_.setInterval(120ms);
    connect(&refreshTimer_, &QTimer::timeout, this, &NavigableView::refresh);
    connect(&analyser, &Analyser::ready, this, &NavigableView::scheduleRefresh);
    connect(&overdueTimer_, &QTimer::timeout, this, [this] {
        overdue_ = true;
        scheduleRefresh();
    });
}

void NavigableView::setTheme(const Theme& theme) {
    theme_ = theme;
    scheduleRefresh();
}

void NavigableView::zoom(double factor) {
    const Rect wanted = axesSpec().wanted;
    changeView(zoomed(wanted, wanted.centre(), factor));
}

void NavigableView::pan(Point pixels) {
    changeView(panned(axesSpec().wanted, {pixels.x * mapping_.pixel().x, pixels.y * mapping_.pixel().y}));
}

void NavigableView::changeView(const Rect& view) {
    setWantedView(view);
    // The next event may come before the next picture, and must not be read against the old view.
    mapping_ = axes_.arrange(axesSpec(), theme_, size());
    scheduleRefresh();
}

void NavigableView::scheduleRefresh() {
    if (!refreshTimer_.isActive())
        refreshTimer_.start();
}

void NavigableView::refresh() {
    refreshTimer_.stop();
    if (!isVisible())
        return;
    mapping_ = axes_.arrange(axesSpec(), theme_, size());
    const Request wanted = request();
    analyser_.request(wanted);
    // Drawing very many points takes most of a frame by itself, and leaves no time to wait.
    constexpr qsizetype mostPointsToWaitFor = 200'000;
    analyser_.catchUp(wanted.points.size() <= mostPointsToWaitFor ? 14ms : 0ms);
    paintedCurrent_ = analyser_.isCurrent();
    if (paintedCurrent_) {
        overdueTimer_.stop();
        overdue_ = false;
    } else if (!overdue_ && !overdueTimer_.isActive()) {
        overdueTimer_.start();
    }
    axes_.redraw();
    Q_EMIT refreshed();
}

void NavigableView::paintPlot(QPainter& painter) {
    Canvas canvas(painter, mapping_, theme_, {Surface::Kind::Screen, devicePixelRatioF()});
    paintContent(canvas);
    if (!analyser_.failure().isEmpty())
        drawNotice(canvas, analyser_.failure(), Qt::AlignCenter);
    if (overdue_)
        drawNotice(canvas, tr("Updating…"), Qt::AlignTop | Qt::AlignRight);
    drawCallouts(canvas, true);
}

void NavigableView::mousePressEvent(QMouseEvent* event) {
    // A release can be lost to a dialog, so the buttons themselves say whether one is still held.
    if (event->buttons() & heldButton_ & ~event->button())
        return;
    heldButton_ = event->button();
    panFrom_.reset();
    if (event->button() == Qt::MiddleButton || space_ != Space::Up) {
        panFrom_ = event->position();
        space_ = space_ == Space::Up ? Space::Up : Space::UsedToPan;
        setCursor(Qt::ClosedHandCursor);
    } else if (mapping_.area().contains(event->position())) {
        pointerPressed(*event);
    }
}

void NavigableView::mouseMoveEvent(QMouseEvent* event) {
    if (!panFrom_)
        return pointerMoved(*event);
    const QPointF moved = event->position() - *std::exchange(panFrom_, event->position());
    pan({-moved.x(), moved.y()});
}

void NavigableView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != heldButton_)
        return;
    heldButton_ = Qt::NoButton;
    if (std::exchange(panFrom_, std::nullopt))
        pointerMoved(*event);
    else
        pointerReleased(*event);
}

void NavigableView::wheelEvent(QWheelEvent* event) {
    const double notches = std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0);
    changeView(zoomed(axesSpec().wanted, mapping_.toData(event->position()), std::pow(0.8, notches)));
}

void NavigableView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        return QWidget::keyPressEvent(event);
    if (!event->isAutoRepeat())
        space_ = Space::Down;
}

void NavigableView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        return QWidget::keyReleaseEvent(event);
    if (!event->isAutoRepeat() && std::exchange(space_, Space::Up) == Space::Down)
        Q_EMIT spaceTapped();
}

bool NavigableView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusOut:
        space_ = Space::Up;
        break;
    case QEvent::Show:
    case QEvent::Resize:
        refresh();
        break;
    case QEvent::ScreenChangeInternal:
        scheduleRefresh();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace separatrix::app
