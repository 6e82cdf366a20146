#pragma once

#include "plot/views/plot_view.h"

namespace separatrix::app {

/// Weight space, live. A click or a drag in it sets the user's own line in the main plot.
class WeightView : public NavigableView {
    Q_OBJECT

public:
    /// `analysis` must be its own, so that the main plot never waits for it.
    WeightView(Document& document, LiveAnalysis& analysis, const PlotView& plot, QWidget* parent = nullptr);

    /// What is on show.
    WeightWindow shownWindow() const;
    /// Lets the window follow the data again after a zoom or a pan.
    void fit();
    Scene scene() const;

protected:
    AxesSpec axesSpec() const override;
    void setWantedView(const Rect& view) override;
    void paintContent(Canvas& canvas) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setOwnLine(Draft& draft, Point weights) const;

    Document& document_;
    const PlotView& plot_;
    std::optional<WeightWindow> chosen_;
    bool dragging_ = false;
};

} // namespace separatrix::app
