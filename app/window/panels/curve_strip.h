#pragma once

#include "window/session.h"
#include "window/slider_stops.h"
#include "window/widgets/chart_slider.h"

#include <QPushButton>

namespace separatrix::app {

/// The overfitting curve under the plot: a slider for the swept parameter, and a button that plays it.
class CurveStrip : public QWidget {
    Q_OBJECT

public:
    explicit CurveStrip(Session& session);

    void setTheme(const Theme& theme);
    /// The height that it shares with the plot, of which it takes about a quarter.
    void setRoom(int height);
    void setPresenting(bool presenting) { play_->setVisible(!presenting); }

private:
    void moveTo(int stop);
    void refresh();

    Session& session_;
    QPushButton* play_;
    ChartSlider* chart_ = new ChartSlider(tr("Overfitting curve"));
    SliderStops stops_;
    int room_ = 0;
    double growth_ = 1; ///< with the size of the type
};

} // namespace separatrix::app
