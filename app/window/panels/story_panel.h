#pragma once

#include "window/panels/allowance_control.h"
#include "window/panels/layer_switch.h"

#include <QBoxLayout>
#include <QPushButton>

namespace separatrix::app {

/// The five stages. The open one shows its own switches, and those of whatever else is on.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoryPanel(Session& session);

    void refresh(const Scene& scene, const QList<Key>& keys);

Q_SIGNALS:
    void sliverZoomRequested();
    void comparisonRequested();

private:
    QWidget* makeSwitches();
    void open(std::size_t stage);

    Session& session_;
    QVBoxLayout* column_;
    QList<QPushButton*> stages_;
    std::map<LayerId, LayerSwitch*> switches_;
    QPushButton* sliverButton_;
    QPushButton* compareButton_;
    AllowanceControl* allowance_;
    QWidget* switchBox_;
    std::size_t open_ = 0;
    LayerSet offered_; ///< a switch that has been turned off stays until the stage changes
};

} // namespace separatrix::app
