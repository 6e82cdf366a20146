#pragma once

#include "plot/views/weight_view.h"
#include "window/session.h"

namespace separatrix::app {

/// The weight-space plot, with a line on how to read it.
class WeightPane : public QWidget {
    Q_OBJECT

public:
    WeightPane(Session& session, const PlotView& plot);
    ~WeightPane() override;

    WeightView& view() const { return *view_; }

Q_SIGNALS:
    void exportRequested();

private:
    LiveAnalysis analysis_;
    WeightView* view_;
};

} // namespace separatrix::app
