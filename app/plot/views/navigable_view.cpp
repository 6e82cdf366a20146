#include "plot/views/navigable_view.h"

#include "plot/callouts.h"

#include <QWheelEvent>

namespace separatrix::app {
namespace {

/// Long enough for the eye to follow the points, and too short to wait for.
std::chrono::milliseconds glideTime{250};

Rect partWay(const Rect& from, const Rect& to, double share) {
    return {std::lerp(from.x0, to.x0, share), std::lerp(from.x1, to.x1, share),
            std::lerp(from.y0, to.y0, share), std::lerp(from.y1, to.y1, share)};
}

} // namespace

std::optional<Point> arrowDirection(const QKeyEvent& event) {
    static const std::map<int, Point> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const auto way = ways.find(event.key());
    if (way == ways.end())
        return std::nullopt;
    return way->second * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
}

NavigableView::NavigableView(LiveAnalysis& analysis, QWidget* parent)
    : QWidget(parent), analysis_(analysis), axes_(this, [this](QPainter& painter) { paintPlot(painter); }) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&analysis, &LiveAnalysis::updated, this, &NavigableView::redraw);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &NavigableView::scheduleRefresh);
    connect(&glide_, &QVariantAnimation::finished, this, &NavigableView::scheduleRefresh);
}

void NavigableView::setGlideTime(std::chrono::milliseconds time) {
    glideTime = time;
}

void NavigableView::skipGlide() {
    glide_.stop();
    goal_.reset();
}

void NavigableView::setTheme(const Theme& theme) {
    theme_ = theme;
    scheduleRefresh();
}

void NavigableView::zoom(double factor) {
    const Rect wanted = viewToChange();
    changeView(zoomed(wanted, wanted.centre(), factor));
}

void NavigableView::pan(Point pixels) {
    changeView(panned(viewToChange(), {pixels.x * mapping_.pixel().x, pixels.y * mapping_.pixel().y}));
}

Rect NavigableView::viewToChange() const {
    // Spare room goes to the positive side, so it must become part of the view, or it would resist a pan. The
    // little that wider tick labels leave does not, or it would add up.
    constexpr double slack = 1.05;
    const Rect wanted = axesSpec().wanted;
    const Rect& shown = mapping_.view();
    const bool spare = shown.width() > slack * wanted.width() || shown.height() > slack * wanted.height();
    return spare || isGliding() ? shown : wanted;
}

void NavigableView::changeView(const Rect& view) {
    skipGlide();
    setWantedView(view);
    // The next event may come before the next picture, and must not be read against the old view.
    arrangeAxes();
    scheduleRefresh();
}

void NavigableView::arrangeAxes() {
    AxesSpec spec = axesSpec();
    const bool moved = goal_ && (goal_->wanted != spec.wanted || goal_->equalScales != spec.equalScales);
    goal_ = spec;
    if (moved && glides_ && glideTime.count() > 0 && isVisible()) {
        glideFrom_ = mapping_.view();
        glide_.stop();
        glide_.setDuration(static_cast<int>(glideTime.count()));
        glide_.start();
    }
    mapping_ = axes_.arrange(spec, theme_, size());
    if (isGliding()) {
        spec.wanted = partWay(glideFrom_, mapping_.view(), glide_.currentValue().toDouble());
        spec.equalScales = false;
        mapping_ = axes_.arrange(spec, theme_, size());
    }
}

Viewport NavigableView::viewport() {
    arrangeAxes();
    return mapping_.viewport(devicePixelRatioF());
}

void NavigableView::redraw() {
    if (!isVisible())
        return;
    // The axes of weight space follow the analysis.
    arrangeAxes();
    axes_.redraw();
}

void NavigableView::paintPlot(QPainter& painter) {
    Canvas canvas(painter, mapping_, theme_, {Surface::Kind::Screen, devicePixelRatioF()});
    paintContent(canvas);
    if (!analysis_.failure().isEmpty())
        drawNotice(canvas, analysis_.failure(), Qt::AlignCenter);
    if (analysis_.isOverdue())
        drawNotice(canvas, tr("Updating…"), Qt::AlignTop | Qt::AlignRight);
    drawCallouts(canvas, labelsLines());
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
    changeView(zoomed(viewToChange(), mapping_.toData(event->position()), std::pow(0.8, notches)));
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
        analysis_.update();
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
