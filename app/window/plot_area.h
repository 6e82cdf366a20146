#pragma once

#include "window/caption.h"
#include "window/panels/curve_strip.h"
#include "window/panels/timeline.h"
#include "window/plot_grid.h"
#include "window/widgets/notices.h"

namespace separatrix::app {

/// The middle of the window: the plot, and under it the caption and the controls of what is on show.
class PlotArea : public QWidget {
    Q_OBJECT

public:
    explicit PlotArea(Session& session);

    PlotView& plot() const { return plots_->plot(); }
    Notices& notices() const { return *notices_; }
    Caption& caption() const { return *caption_; }

    /// The tool must outlive its use here.
    void setTool(Tool* tool);
    /// Cancels the gesture under way; false if there is none.
    bool cancelGesture();
    void setTheme(const Theme& theme);
    /// An audience needs no buttons.
    void setPresenting(bool presenting);
    void allowTimeline(bool allowed);
    /// What it shows needs this.
    Request request() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showControls();

    Session& session_;
    PlotGrid* plots_;
    Notices* notices_;
    Caption* caption_;
    Timeline* timeline_;
    CurveStrip* curve_;
    bool allowsTimeline_ = true;
};

} // namespace separatrix::app
