#pragma once

#include "document/document.h"
#include "window/widgets/notices.h"

#include <QTableView>

namespace separatrix::app {

/// The points as an editable table, selected in step with the plot.
class PointTable : public QTableView {
    Q_OBJECT

public:
    PointTable(Document& document, Notices& notices);

    /// Adds a point and starts editing it.
    void addPoint();

protected:
    bool event(QEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();

    Document& document_;
    bool syncing_ = false;
};

} // namespace separatrix::app
