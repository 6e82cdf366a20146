#include "kept_work.h"

#include "language/language.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTest>

#include <random>

namespace separatrix::app {
namespace {

/// Sends the window mixed events without waiting for anything to finish.
class Monkey : public Window, public testing::WithParamInterface<unsigned> {
protected:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    QPoint anywhere() {
        if (below(3) == 0 && !points().empty()) {
            const Point bug = points()[below(static_cast<int>(points().size()))].at;
            if (plot().mapping().view().contains(bug))
                return pixelOf(bug);
        }
        // Not on the menu bar, whose menus are chosen from directly.
        return {below(window().width()), 30 + below(window().height() - 30)};
    }

    void useMouse() {
        const Qt::MouseButton button =
            std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}.at(
                below(5));
        const Qt::KeyboardModifiers modifiers = below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        QPoint at = anywhere();
        press(at, button, modifiers);
        for (int moves = below(4); moves > 0; --moves) {
            moveTo(at += QPoint(below(81) - 40, below(81) - 40));
            // Other things happen in the middle of a gesture too.
            if (below(6) == 0)
                useKey();
            if (below(20) == 0)
                useMenu();
        }
        release(at, button, modifiers);
    }

    void useKey() {
        static constexpr std::array keys{
            Qt::Key_1,        Qt::Key_2,      Qt::Key_3,      Qt::Key_4,      Qt::Key_5,      Qt::Key_6,
            Qt::Key_7,        Qt::Key_8,      Qt::Key_9,      Qt::Key_0,      Qt::Key_Left,   Qt::Key_Right,
            Qt::Key_Up,       Qt::Key_Space,  Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Return, Qt::Key_Tab,
            Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_R,      Qt::Key_T,      Qt::Key_A,      Qt::Key_D,
            Qt::Key_P,        Qt::Key_Z,      Qt::Key_Z,      Qt::Key_Y};
        const Qt::Key key = keys.at(below(keys.size()));
        QTest::keyClick(window().windowHandle(), key,
                        key >= Qt::Key_Y && key <= Qt::Key_Z ? Qt::ControlModifier : Qt::NoModifier);
    }

    void useMenu() {
        const QList<QAction*> actions = window().actions();
        QAction* action = actions[below(static_cast<int>(actions.size()))];
        if (action->objectName() != u"10000-points" || below(3) == 0)
            action->trigger();
    }

    /// Accepts or abandons each dialog, in the middle of its preview or its task.
    void answerAtRandom() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (below(4) == 0)
            window().close();
        if (auto* box = qobject_cast<QMessageBox*>(dialog))
            return box->buttons()[below(static_cast<int>(box->buttons().size()))]->click();
        if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit"))
            name->setText(scratch.path(QString::number(below(4))));
        else if (auto* subject = dialog->findChild<QComboBox*>("subject"))
            subject->setCurrentIndex(below(subject->count()));
        QTimer::singleShot(0, dialog,
                           below(2) == 0 && !qobject_cast<QProgressDialog*>(dialog) ? &QDialog::accept
                                                                                    : &QDialog::reject);
    }

private:
    std::mt19937 random_{GetParam()};
};

TEST_P(Monkey, LeavesAWindowThatIsTrueToItsDocument) {
    answerAllDialogs([this] { answerAtRandom(); });
    for (int action = 0; action < 1000; ++action) {
        const int choice = below(100);
        if (choice < 45)
            useMouse();
        else if (choice < 75)
            useKey();
        else if (choice < 80)
            wheel(anywhere(), below(21) - 10);
        else
            useMenu();
        if (below(2) == 0)
            QCoreApplication::processEvents();
        if (!window().isVisible() || !window().isActiveWindow()) {
            window().show();
            settle();
        }
        const Selection& selection = document().selection();
        ASSERT_TRUE(std::ranges::is_sorted(selection) &&
                    (selection.empty() || selection.back() < points().size()))
            << action;
    }
    window().lecture().finish();
    plot().cancelGesture();
    session().playback.pause();
    settle();
    EXPECT_TRUE(std::ranges::equal(analysis().data.points(), points()));
    EXPECT_EQ(analysis().request.setup, document().shown().setup);

    const Contents end = document().work();
    saveContents(scratch.path("end.separatrix"), end);
    EXPECT_EQ(openPath(scratch.path("end.separatrix")).contents, end);
    int steps = 0;
    for (; document().undoName(); ++steps)
        document().undo();
    for (; steps > 0; --steps)
        document().redo();
    EXPECT_EQ(points(), end.points);
    EXPECT_EQ(document().setup(), end.setup);
    installLanguage(QLocale::English);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, monkeySeeds());

} // namespace
} // namespace separatrix::app
