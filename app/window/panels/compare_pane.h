#pragma once

#include "export/comparison.h"
#include "window/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTableWidget>

namespace separatrix::app {

/// Every method side by side, and the choice of two whose disagreement to shade.
class ComparePane : public QWidget {
    Q_OBJECT

public:
    explicit ComparePane(Session& session);

    /// Whether the table is complete for the current points.
    bool isSettled() const;
    /// Whether that is so of the methods that are never slow, which are the story's and the two Gaussians.
    bool quickRowsAreFilled() const;

Q_SIGNALS:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makePair();
    std::optional<Request> nextRequest();
    bool isReadyToValidate(Method method) const;
    void fill();
    void fillRow(int index, const ComparisonRow& row, const Rect& frame);

    Session& session_;
    LiveAnalysis analysis_;
    std::optional<Request> quickRequest_;
    std::set<Method> validated_; ///< those whose cross-validation has been asked for since the last change
    QLabel* note_;
    QTableWidget* table_;
    QCheckBox* shade_;
    std::array<QComboBox*, 2> pair_{};
    bool slowOnesWait_ = false;
};

} // namespace separatrix::app
