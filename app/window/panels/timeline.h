#pragma once

#include "plot/views/plot_view.h"
#include "window/session.h"
#include "window/widgets/chart_slider.h"
#include "window/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace separatrix::app {

/// The controls of the search, under the plot.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Session& session, PlotView& plot);

    /// Where the plot is narrow, leaves out the settings that the Search menu has too.
    void setCompact(bool compact);

private:
    QLayout* makeTransport();
    QLayout* makeSettings(PlotView& plot);
    void refresh();

    Session& session_;
    QPushButton* play_;
    ChartSlider* chart_ = new ChartSlider(tr("Step of the search"));
    QComboBox* kind_ = new QComboBox;
    NumberField* step_;
    QPushButton* range_ = nullptr;
    QComboBox* speed_ = new QComboBox;
    QCheckBox* stopAtGreen_ = nullptr;
};

} // namespace separatrix::app
