#include "tools/drag.h"
#include "tools/selection_edits.h"
#include "window/menus/menus.h"

namespace separatrix::app {

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    QAction* undo =
        add(menu, "undo", {}, QKeySequence::keyBindings(QKeySequence::Undo), [this] { document_.undo(); });
    QAction* redo = add(menu, "redo", {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { document_.redo(); });
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    refreshers_.emplace_back([this, undo, redo] {
        for (const auto& [action, step] :
             {std::pair(undo, document_.undoName()), std::pair(redo, document_.redoName())}) {
            action->setEnabled(step.has_value());
            action->setText(step ? action->iconText() + ": " + *step : action->iconText());
        }
    });
    menu->addSeparator();
    const auto hasSelection = [this] { return !document_.selection().empty(); };
    enableWhen(add(menu, "cut", tr("Cu&t"), {QKeySequence::Cut},
                   [this] {
                       if (clipboard_.copyForSpreadsheet())
                           SelectionEdits(session_.toolContext()).remove();
                   }),
               hasSelection);
    add(menu, "copy", tr("&Copy"), {QKeySequence::Copy}, [this] { clipboard_.copyForSpreadsheet(); });
    add(menu, "paste", tr("&Paste"), {QKeySequence::Paste}, [this] { clipboard_.paste(); });
    add(menu, "copyNumpy", tr("Copy as &NumPy arrays"), {}, [this] { clipboard_.copyForNumpy(); });
    add(menu, "copyPlot", tr("Copy the p&lot"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { window_.copyPlot(); });
    for (const auto& [title, notation] : {std::pair(tr("Copy an e&quation"), Notation::Text),
                                          std::pair(tr("Copy an equation as LaTe&X"), Notation::Latex)}) {
        QMenu* lines = menu->addMenu(title);
        lines->setObjectName(notation == Notation::Text ? "equations" : "latexEquations");
        connect(lines, &QMenu::aboutToShow, this,
                [this, lines, notation = notation] { clipboard_.listEquations(*lines, notation); });
    }
    menu->addSeparator();
    addSelectionItems(menu);
}

void Menus::addSelectionItems(QMenu* menu) {
    const auto edits = [this] { return SelectionEdits(session_.toolContext()); };
    add(menu, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [=] { edits().selectAll(); });
    for (QAction* action :
         {add(menu, "duplicate", tr("D&uplicate"), {Qt::CTRL | Qt::Key_D},
              [=, this] { edits().duplicate(workspace_.plot().mapping().pixel()); }),
          add(menu, "swapClass", tr("C&hange class"), {Qt::Key_X}, [=] { edits().swapClass(); }),
          add(menu, "toGrid", tr("Move to the &grid"), {}, [=] { edits().snapToGrid(); })})
        enableWhen(action, [this] { return !document_.selection().empty(); });
    enableWhen(add(menu, "delete", tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace},
                   [=, this] {
                       if (!document_.selection().empty())
                           edits().remove();
                       else if (const std::optional<qsizetype> marker = document_.currentMarker())
                           removeTarget(document_, {Target::Kind::Marker, *marker});
                   }),
               [this] { return !document_.selection().empty() || document_.currentMarker(); });
}

} // namespace separatrix::app
