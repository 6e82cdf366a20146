#pragma once

#include "window/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTableWidget>

namespace separatrix::app {

/// Every method side by side, and the choice of two whose disagreement to shade.
class ComparePane : public QWidget {
    Q_OBJECT

public:
    explicit ComparePane(Session& session);

    /// Whether the table is complete for the current points.
    bool isSettled() const;

Q_SIGNALS:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makePair();
    void request();
    void fill();

    Session& session_;
    Analyser analyser_;
    QTimer requestTimer_;
    std::optional<Request> quickRequest_;
    QTableWidget* table_;
    QCheckBox* shade_;
    std::array<QComboBox*, 2> pair_{};
};

} // namespace separatrix::app
