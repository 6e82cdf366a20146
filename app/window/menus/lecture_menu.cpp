#include "window/lecture/blank_screen.h"
#include "window/menus/menus.h"

namespace separatrix::app {

void Menus::addLectureMenu() {
    QMenu* menu = addMenu(tr("Le&cture"));
    Lecture& lecture = window_.lecture();
    connect(&lecture, &Lecture::changed, this, &Menus::refresh);
    const auto isRunning = [&] { return lecture.isRunning(); };
    for (const Lesson& lesson : lessons()) {
        const bool first = &lesson == &lessons().front();
        const auto isOn = [&] { return lecture.lesson() == &lesson; };
        QAction* action = addSwitch(
            menu, first ? "startLesson" : QString("lesson-") + lesson.name,
            tr("Lesson: %1").arg(lesson.title()),
            first ? QList<QKeySequence>{Qt::CTRL | Qt::Key_L} : QList<QKeySequence>(), isOn,
            [this, &lecture, &lesson, isOn] { isOn() ? lecture.finish() : workspace_.startLesson(lesson); });
        action->setIconText(tr("Lesson"));
        action->setToolTip(action->text());
    }
    enableWhen(
        add(menu, "copyLesson", tr("&Copy to edit"), {}, [this] { workspace_.pageEdits().copyLesson(); }),
        [&] { return lecture.lesson() != nullptr; });
    menu->addSeparator();
    addPageItems(menu);
    menu->addSeparator();
    for (std::size_t i = 0; i < workspace_.tools().size(); ++i)
        if (workspace_.tools()[i]->info().forLectures)
            menu->addAction(findChild<QAction*>(QStringLiteral("tool%1").arg(i + 1)));
    menu->addSeparator();
    enableWhen(add(menu, "putBack", tr("Put the page bac&k"), {Qt::Key_R}, [&] { lecture.putBack(); }),
               isRunning);
    add(menu, "blank", tr("&Blank the screen"), {Qt::Key_B, Qt::Key_Period}, [this] {
        workspace_.area().cancelGesture();
        new BlankScreen(window_);
    })->setAutoRepeat(false);
    enableWhen(add(menu, "endLecture", tr("Back to &your points"), {}, [&] { lecture.finish(); }), isRunning);
    add(menu, "exportLesson", tr("E&xport as slides…"), {}, [this] { window_.showExport(Subject::Lesson); });
}

void Menus::addPageItems(QMenu* menu) {
    Lecture& lecture = window_.lecture();
    PageEdits& edits = workspace_.pageEdits();
    add(menu, "addPage", tr("&Add this as a page…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [&] { edits.add(); });
    QMenu* own = menu->addMenu(tr("This &page"));
    for (QAction* action :
         {add(own, "editPage", tr("&Edit the words…"), {Qt::Key_F2}, [&] { edits.editWords(); }),
          add(own, "updatePage", tr("&Update the picture"), {Qt::CTRL | Qt::Key_U}, [&] { edits.update(); }),
          add(own, "duplicatePage", tr("Dupli&cate"), {}, [&] { edits.duplicate(); }),
          add(own, "pageEarlier", tr("Move ea&rlier"), {}, [&] { edits.moveTo(lecture.index() - 1); }),
          add(own, "pageLater", tr("Move &later"), {}, [&] { edits.moveTo(lecture.index() + 1); }),
          add(own, "deletePage", tr("&Delete"), {}, [&] { edits.remove(); })}) {
        enableWhen(action, [&] { return lecture.showsOwnPage(); });
        workspace_.strip().addAction(action);
    }
    addSwitch(
        menu, "stripShown", tr("&Strip of pages"), {}, [this] { return !workspace_.strip().isHidden(); },
        [this] { workspace_.toggleStrip(); });
}

} // namespace separatrix::app
