#include "window/panels/point_table.h"

#include "window/panels/point_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace separatrix::app {

PointTable::PointTable(Document& document, Notices& notices) : document_(document) {
    setObjectName("pointTable");
    setAccessibleName(tr("Table of points"));
    // The rows that the model removes are not the ones that went, so the view's selection means nothing
    // until the document's has been copied again.
    connect(&document, &Document::pointsChanged, this, [this] { syncing_ = true; });
    auto* points = new PointModel(document, this);
    setModel(points);
    connect(&document, &Document::pointsChanged, this, [this] {
        syncing_ = false;
        showSelection();
    });
    connect(&document, &Document::selectionChanged, this, &PointTable::showSelection);
    connect(points, &PointModel::refused, &notices, &Notices::confirm);
    setSelectionBehavior(SelectRows);
    setFrameShape(QFrame::NoFrame);
    setTabKeyNavigation(false);
    setWordWrap(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setHighlightSections(false);
    showSelection();
}

void PointTable::addPoint() {
    document_.edit(tr("Add point"), [](Draft& draft) {
        const Label label =
            draft.selection.empty() ? Label::Positive : draft.points.at(draft.selection.constLast()).label;
        draft.selection = draft.add(
            std::array{LabelledPoint{snapped(draft.setup.frame.centre(), gridStepOf(draft.setup)), label}});
    });
    setFocus();
    setCurrentIndex(model()->index(model()->rowCount() - 1, PointModel::X));
    edit(currentIndex());
}

bool PointTable::event(QEvent* event) {
    // Digits pick tools elsewhere; here they start typing into the cell, and so do letters for a class.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const QChar typed = key->text().isEmpty() ? QChar() : key->text().front();
        const bool fits =
            typed.isPrint() && (currentIndex().column() == PointModel::Class || !typed.isLetter());
        if (fits && !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

QModelIndex PointTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // Tab must not wrap from the last cell to the first, where the next number typed would replace a point's.
    const QModelIndex next = QTableView::moveCursor(action, modifiers);
    const bool wraps = (action == MoveNext && next.row() < currentIndex().row()) ||
                       (action == MovePrevious && next.row() > currentIndex().row());
    return wraps ? QModelIndex() : next;
}

void PointTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    // The base class lists every index for screen readers and for repainting, which a long range cannot
    // afford.
    const auto isShort = [](const QItemSelection& ranges) {
        return ranges.empty() || (ranges.size() == 1 && ranges.front().height() < 100);
    };
    if (isShort(selected) && isShort(deselected))
        QTableView::selectionChanged(selected, deselected);
    viewport()->update();
    if (syncing_)
        return;
    Selection rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.cend());
    const QScopedValueRollback guard(syncing_, true);
    document_.select(rows);
}

void PointTable::showSelection() {
    if (syncing_)
        return;
    // Qt's selections slow down with the square of their ranges. Past this many, the model's tint shows it.
    constexpr qsizetype mostRanges = 200;
    const Selection& rows = document_.selection();
    QItemSelection ranges;
    for (qsizetype first = 0, last = 0; first < rows.size() && ranges.size() <= mostRanges; first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        ranges.append({model()->index(static_cast<int>(rows[first]), PointModel::X),
                       model()->index(static_cast<int>(rows[last]), PointModel::Class)});
    }
    const QScopedValueRollback guard(syncing_, true);
    selectionModel()->select(ranges.size() > mostRanges ? QItemSelection() : ranges,
                             QItemSelectionModel::ClearAndSelect);
    if (!rows.empty() && !std::ranges::binary_search(rows, currentIndex().row())) {
        const QModelIndex first =
            model()->index(static_cast<int>(rows.front()), std::max(0, currentIndex().column()));
        selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
        scrollTo(first);
    }
}

} // namespace separatrix::app
