#pragma once

#include "window/panels/layer_switch.h"
#include "window/panels/method_details.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace separatrix::app {

/// Every method with its stroke and errors. A click chooses one, and a tick adds one to compare.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    explicit MethodPanel(Session& session);

    void refresh(const Scene& scene);
    /// Whether every row's errors are those of the current points.
    bool isSettled() const { return others_.isSettled(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QCheckBox* shown;
        QPushButton* name;
        QLabel* training;
        QLabel* test;
        int gridRow;
    };

    Row makeRow(Method method, int gridRow);
    QLayout* makeSwitches();
    std::optional<Request> requestForOthers() const;

    Session& session_;
    /// Scores the methods that are not on show, so that the plot never waits for them.
    LiveAnalysis others_;
    QScrollArea* list_ = nullptr;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* trainingHeading_;
    QLabel* testHeading_;
    std::map<Method, Row> rows_;
    MethodDetails* details_;
    std::optional<Method> detailed_;
    std::map<Overlay, LayerSwitch*> switches_;
    QPushButton* holdOut_;
};

} // namespace separatrix::app
