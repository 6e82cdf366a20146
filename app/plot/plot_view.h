#pragma once

#include "plot/navigable_view.h"
#include "plot/scene.h"
#include "tools/tool.h"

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

    Scene scene() const;

Q_SIGNALS:
    void hoveredPointChanged();

protected:
    AxesSpec axesSpec() const override;
    void setWantedView(const Rect& view) override;
    void paintContent(Canvas& canvas) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void hover(std::optional<qsizetype> point);
    void paintTool(Canvas& canvas) const;
    void paintNotices(Canvas& canvas, const Scene& scene) const;

    Document& document_;
    HeldFit fit_{document_.shown()};
    Tool* tool_ = nullptr;
    MarkStyle marks_; ///< as last drawn, which is what the mouse aims at
    bool pressed_ = false;
    std::optional<Point> brushAt_;
    std::optional<qsizetype> hoveredPoint_;
    QTimer lingerTimer_;
};

} // namespace separatrix::app
