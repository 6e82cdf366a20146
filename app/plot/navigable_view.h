#pragma once

#include "document/analyser.h"
#include "plot/axes.h"
#include "plot/canvas.h"

#include <QTimer>
#include <QWidget>

namespace separatrix::app {

/// Where an arrow key points, ten times as far with Shift; nothing for another key.
std::optional<Point> arrowDirection(const QKeyEvent& event);

/// A live plot: the wheel zooms, a middle or Space drag pans, and it redraws at most once for each batch of
/// events, with the analysis of that very state wherever that is quick enough.
class NavigableView : public QWidget {
    Q_OBJECT

public:
    const Mapping& mapping() const { return mapping_; }
    const Theme& theme() const { return theme_; }
    void setTheme(const Theme& theme);
    /// Zooms about the middle; below 1 is in.
    void zoom(double factor);
    /// Moves the view by that many pixels, with y upwards.
    void pan(Point pixels);
    void scheduleRefresh();
    /// Whether what is painted is the current state, fully analysed.
    bool isSettled() const { return !refreshTimer_.isActive() && analyser_.isCurrent() && paintedCurrent_; }

Q_SIGNALS:
    void refreshed();
    /// Space was pressed and let go with no pan.
    void spaceTapped();

protected:
    NavigableView(Analyser& analyser, QWidget* parent);

    virtual AxesSpec axesSpec() const = 0;
    virtual void setWantedView(const Rect& view) = 0;
    virtual Request request() const = 0;
    virtual void paintContent(Canvas& canvas) = 0;
    /// Mouse events that are not for navigation.
    virtual void pointerPressed(const QMouseEvent& event) = 0;
    virtual void pointerMoved(const QMouseEvent& event) = 0;
    virtual void pointerReleased(const QMouseEvent& event) = 0;

    Analyser& analyser() const { return analyser_; }

    void mousePressEvent(QMouseEvent* event) final;
    void mouseMoveEvent(QMouseEvent* event) final;
    void mouseReleaseEvent(QMouseEvent* event) final;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Space : std::uint8_t { Up, Down, UsedToPan };

    void refresh();
    void paintPlot(QPainter& painter);
    void changeView(const Rect& view);

    Analyser& analyser_;
    Axes axes_;
    Theme theme_ = Theme::of(Look::Light);
    Mapping mapping_;
    QTimer refreshTimer_;
    QTimer overdueTimer_;
    bool overdue_ = false;
    bool paintedCurrent_ = false;
    Space space_ = Space::Up;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    std::optional<QPointF> panFrom_;
};

} // namespace separatrix::app
