#pragma once

#include "plot/scene.h"
#include "plot/views/navigable_view.h"
#include "tools/tool.h"

#include <QPointer>

namespace separatrix::app {

/// The main plot: it shows the document, and hands the mouse to a tool.
class PlotView : public NavigableView {
    Q_OBJECT

public:
    PlotView(Document& document, LiveAnalysis& analysis, QWidget* parent = nullptr);

    /// The tool must outlive its use here.
    void setTool(Tool* tool);
    /// Cancels the gesture under way; false if there is none.
    bool cancelGesture();

    /// Fits the view to the points as they are now. It shows once the presentation has no view of its own.
    void refit();

    /// Side by side, which of the panels it shows.
    void setPanel(std::optional<std::size_t> panel) { panel_ = panel; }
    /// From now on it shows the same part of the plane as `leader`, which must outlive its painting.
    void follow(const PlotView& leader) { leader_ = &leader; }
    /// For when no tool bar says which mark is which class.
    void setKeysClasses(bool keys) { keysClasses_ = keys; }
    /// Labels keep off `widget`, which floats over the plot.
    void avoid(const QWidget& widget) { floating_ = &widget; }

    Scene scene() const;

Q_SIGNALS:
    void hoveredPointChanged();

protected:
    AxesSpec axesSpec() const override;
    void setWantedView(const Rect& view) override;
    bool labelsLines() const override { return !panel_; }
    void paintContent(Canvas& canvas) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    /// On this plot or one beside it.
    bool isPressedAnywhere() const;
    void hover(std::optional<qsizetype> point);
    void paintTool(Canvas& canvas) const;
    void paintNotices(Canvas& canvas, const Scene& scene) const;

    Document& document_;
    HeldFit fit_{document_.shown()};
    std::optional<std::size_t> panel_;
    const PlotView* leader_ = nullptr;
    QPointer<const QWidget> floating_;
    Tool* tool_ = nullptr;
    MarkStyle marks_; ///< as last drawn, which is what the mouse aims at
    bool keysClasses_ = false;
    bool pressed_ = false;
    std::optional<Point> brushAt_;
    std::optional<qsizetype> hoveredPoint_;
    QTimer lingerTimer_;
};

} // namespace separatrix::app
