#pragma once

#include "analysis/live_analysis.h"
#include "plot/axes.h"
#include "plot/canvas.h"

#include <QVariantAnimation>
#include <QWidget>

namespace separatrix::app {

/// Where an arrow key points, ten times as far with Shift; nothing for another key.
std::optional<Point> arrowDirection(const QKeyEvent& event);

/// A live plot: the wheel zooms, a middle or Space drag pans, and it redraws whenever its analysis is
/// updated.
class NavigableView : public QWidget {
    Q_OBJECT

public:
    /// For every view, from now on. With 0 they jump.
    static void setGlideTime(std::chrono::milliseconds time);

    const Mapping& mapping() const { return mapping_; }
    const Theme& theme() const { return theme_; }
    void setTheme(const Theme& theme);
    /// Zooms about the middle; below 1 is in.
    void zoom(double factor);
    /// Moves the view by that many pixels, with y upwards.
    void pan(Point pixels);
    void scheduleRefresh() { analysis_.schedule(); }
    /// Whether what is painted is the current state, fully analysed.
    bool isSettled() const { return analysis_.isSettled() && !isGliding(); }
    bool isGliding() const { return glide_.state() == QAbstractAnimation::Running; }
    /// The part of the plane that it is about to show.
    Viewport viewport();

Q_SIGNALS:
    /// Space was pressed and let go with no pan.
    void spaceTapped();

protected:
    NavigableView(LiveAnalysis& analysis, QWidget* parent);

    virtual AxesSpec axesSpec() const = 0;
    virtual void setWantedView(const Rect& view) = 0;
    virtual bool labelsLines() const { return true; }
    virtual void paintContent(Canvas& canvas) = 0;
    /// Mouse events that are not for navigation.
    virtual void pointerPressed(const QMouseEvent& event) = 0;
    virtual void pointerMoved(const QMouseEvent& event) = 0;
    virtual void pointerReleased(const QMouseEvent& event) = 0;

    LiveAnalysis& analysis() const { return analysis_; }
    /// From now on it glides to any other view that axesSpec() asks for, except by zooming and panning.
    void followWithGlides() { glides_ = true; }
    /// The view that is asked for next shows at once.
    void skipGlide();

    void mousePressEvent(QMouseEvent* event) final;
    void mouseMoveEvent(QMouseEvent* event) final;
    void mouseReleaseEvent(QMouseEvent* event) final;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Space : std::uint8_t { Up, Down, UsedToPan };

    void arrangeAxes();
    void redraw();
    void paintPlot(QPainter& painter);
    Rect viewToChange() const;
    void changeView(const Rect& view);

    LiveAnalysis& analysis_;
    Axes axes_;
    Theme theme_ = Theme::of(ColourScheme::Light);
    Mapping mapping_;
    bool glides_ = false;
    std::optional<AxesSpec> goal_; ///< as last arranged
    Rect glideFrom_;
    QVariantAnimation glide_;
    Space space_ = Space::Up;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    std::optional<QPointF> panFrom_;
};

} // namespace separatrix::app
