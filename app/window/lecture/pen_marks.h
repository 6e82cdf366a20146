#pragma once

#include "plot/views/plot_view.h"
#include "window/session.h"

namespace separatrix::app {

/// Shows the pen's marks over the plot, and on no export.
class PenMarks : public QWidget {
    Q_OBJECT

public:
    PenMarks(const Session& session, PlotView& plot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const std::vector<Polygon>& marks_;
    const PlotView& plot_;
};

} // namespace separatrix::app
