#pragma once

#include "plot/plot_view.h"
#include "window/session.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace separatrix::app {

/// The stages, a switch for each layer with its numbers under it, and the current marker.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    LayerPanel(Session& session, PlotView& plot);

Q_SIGNALS:
    void sliverZoomRequested();
    void comparisonRequested();

private:
    struct Row {
        QWidget* widget;
        QCheckBox* toggle;
        QLabel* detail;
        QPushButton* button = nullptr;
    };

    QLayout* makeStages();
    Row makeRow(LayerId layer);
    void refresh(const QList<Key>& keys);

    Session& session_;
    QList<QPushButton*> stages_;
    std::map<LayerId, Row> rows_;
};

} // namespace separatrix::app
