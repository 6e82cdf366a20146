#include "fixture.h"

#include "language/wording.h"

#include <QAccessible>
#include <QListWidget>
#include <QPointer>
#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>

namespace separatrix::app {
namespace {

class Teaching : public Window {
protected:
    /// The words of each page, turned to with the arrow key.
    QStringList walkLesson() {
        const Contents work = document().work();
        const bool modified = document().isModified();
        key(Qt::Key_L, Qt::ControlModifier);
        QStringList stories;
        for (std::size_t page = 0; page < Lesson::pages().size(); ++page) {
            EXPECT_EQ(window().workspace().lesson().page(), page);
            stories << text("lessonStory");
            EXPECT_GT(stories.back().size(), 60);
            EXPECT_FALSE(stories.back().contains(QRegularExpression(R"(%\w|\(s\)|nan|inf\b|\de-)")))
                << stories.back().toStdString();
            EXPECT_EQ(document().work(), work);
            key(Qt::Key_Right);
        }
        click("lessonNext");
        EXPECT_EQ(document().shown(), work);
        EXPECT_EQ(document().isModified(), modified);
        return stories;
    }

    void switchTo(const QString& preference) {
        const QPointer old = &window().workspace();
        find<QAction>(preference).trigger();
        waitUntil([&] { return !old; });
        settle();
    }
};

TEST_F(Teaching, EscapePutsTheLessonsMarkerBack) {
    document().edit("no markers", [](Draft& draft) { draft.setup.markers.clear(); });
    const auto pages = Lesson::pages();
    window().workspace().lesson().open(std::ranges::find(pages, true, &LessonPage::pointsAtMarker) -
                                       pages.begin());
    waitUntil([this] { return document().staging().marker.has_value(); });
    settle();
    const QList<Point> markers = document().shown().setup.markers;
    const QPoint at = pixelOf(markers.front());
    press(at);
    moveTo(at + QPoint(30, 30));
    ASSERT_NE(document().shown().setup.markers, markers);
    key(Qt::Key_Escape);
    release(at + QPoint(30, 30));
    EXPECT_EQ(document().shown().setup.markers, markers);
    EXPECT_TRUE(document().work().setup.markers.empty());
}

TEST_F(Teaching, OnTheTenBugs) {
    EXPECT_TRUE(says(find<QFrame>(find<Notices>(), "lesson").accessibleName(), "lesson"));
    const QStringList stories = walkLesson();
    const QStringList facts{"5 beetles and 5 caterpillars",
                            "step 16 it turns green: y = 1.5x",
                            "11 lines",
                            "(40, 70). The green line says “caterpillar”, and the brown line says “beetle”",
                            "y = 1.9x, with a gap of 0.74",
                            "(22.7, 43.5)",
                            "y = 1.4016x + 11.68",
                            "102 separating points",
                            "y = 0.9056x + 23.96",
                            "an example"};
    for (qsizetype page = 0; page < facts.size(); ++page)
        EXPECT_TRUE(says(stories[page], facts[page]));
}

TEST_F(Teaching, OnOverlappingPoints) {
    choose("overlap");
    const QStringList stories = walkLesson();
    EXPECT_TRUE(says(stories[1], "turns green"));
    EXPECT_TRUE(says(stories[2], "no gap"));
    EXPECT_TRUE(says(stories[6], "No line separates"));
}

TEST_F(Teaching, OnNoPoints) {
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(walkLesson().filter("no points yet").size(), 9);
}

TEST_F(Teaching, OnTheUsersOwnUnsavedPointsAndSearch) {
    choose("outlier");
    choose("search4");
    click("stage4");
    const QStringList stories = walkLesson();
    EXPECT_TRUE(says(stories[3], "depends on which line"));
    EXPECT_FALSE(stories[9].contains("an example"));
}

TEST_F(Teaching, OnEveryHardCase) {
    for (const char* rows :
         {"1,1,a\n2,2,b\n", "1,1,a\n1,1,b\n", "0,0,a\n2,2,a\n0,2,b\n2,0,b\n", "0,0,a\n1,1,a\n1,1,b\n2,2,b\n",
          "1,0,a\n-1,0,a\n0,1,a\n0,-1,a\n5,0,b\n-5,0,b\n0,5,b\n0,-5,b\n",
          "1e9,1e9,a\n1000000010,1e9,b\n1e9,1000000005,a\n"}) {
        open(scratch.put("hard.csv", QByteArray("x,y,class\n") + rows));
        EXPECT_EQ(walkLesson().size(), 10) << rows;
    }
}

TEST_F(Teaching, PagesPlayAndWhatTheStudentTriesIsKept) {
    session().playback.setSpeed(8);
    key(Qt::Key_L, Qt::ControlModifier);
    click(Point{45, 20});
    EXPECT_TRUE(says(text("lessonStory"), "6 beetles"));
    key(Qt::Key_PageDown);
    waitUntil([&] { return session().playback.waitsAtGreen(); });
    window().workspace().lesson().open(9);
    settle();
    click(Point{60, 60});
    expectFileDialog(scratch.path("work.separatrix"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openPath(scratch.path("work.separatrix")).contents.points.size(), 11);
    EXPECT_EQ(preparedPart(openPath(scratch.path("work.separatrix")).contents.presentation), Presentation());
    key(Qt::Key_Left);
    EXPECT_EQ(points().size(), 11);
}

TEST_F(Teaching, TheWordsHoldWithTheLayersTurnedOff) {
    for (std::size_t page = 0; page < Lesson::pages().size(); ++page) {
        window().workspace().lesson().open(page);
        settle();
        document().present([](Presentation& presentation) { presentation.layers = {}; });
        const QString story = text("lessonStory");
        choose("standardise");
        choose("undo");
        EXPECT_EQ(text("lessonStory"), story);
    }
}

TEST_F(Teaching, EveryLineThroughTheMidpointShowsAGapOfZero) {
    window().workspace().lesson().open(5);
    settle();
    ASSERT_EQ(analysis().search->plan.kind, SearchKind::Turn);
    for (const SearchStep& step : analysis().search->steps)
        EXPECT_EQ(step.marginGap, 0);
}

TEST_F(Teaching, InRussianAndInTheDarkTheme) {
    switchTo("russian");
    click(Point{45, 20});
    switchTo("dark");
    EXPECT_LT(colourAt({33, 55}).lightness(), 50);
    const QStringList stories = walkLesson();
    EXPECT_TRUE(says(stories[0], "6 жуков и 5 гусениц"));
    EXPECT_TRUE(says(stories[1], "y = 1,5x"));
    EXPECT_EQ(Wording::errors(1) + Wording::errors(3) + Wording::errors(11), "1 ошибка3 ошибки11 ошибок");

    // A string that is looked up in another context than it was translated in would stay English.
    QStringList shown = stories;
    for (const Qt::Key pane : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8})
        key(pane);
    for (const QAction* action : window().findChildren<QAction*>())
        shown << action->iconText();
    for (const QLabel* label : window().findChildren<QLabel*>())
        shown << label->text().remove(QRegularExpression("<[^>]*>"));
    for (const LayerId layer : allLayers())
        document().showLayer(layer, true);
    settle();
    for (const Key& key : keys())
        shown << key.name << key.detail;
    const QRegularExpression english(R"(\b(?!English|Separatrix|NumPy|LaTeX|Ctrl|Shift|XOR)[A-Za-z]{3,})");
    EXPECT_EQ(shown.replaceInStrings(QRegularExpression("SVM|gamma|depth"), {})
                  .filter(english)
                  .join('|')
                  .toStdString(),
              "");
    EXPECT_LE(window().minimumSizeHint().width(), 1280);
    switchTo("english");
}

TEST_F(Window, EveryControlHasANameAndTakesTheKeyboard) {
    const auto check = [](const QWidget& within) {
        for (QWidget* widget : within.findChildren<QWidget*>()) {
            const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QComboBox*>(widget) ||
                                 qobject_cast<QSlider*>(widget) || qobject_cast<QAbstractSpinBox*>(widget) ||
                                 qobject_cast<QLineEdit*>(widget) || qobject_cast<NavigableView*>(widget);
            const bool part = widget->objectName().startsWith("qt_") ||
                              qobject_cast<QTabBar*>(widget->parent()) ||
                              qobject_cast<QTableView*>(widget->parent());
            if (!control || part)
                continue;
            const std::string which =
                widget->metaObject()->className() + (' ' + widget->objectName().toStdString());
            EXPECT_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << which;
            EXPECT_TRUE(widget->focusPolicy() & Qt::TabFocus) << which;
        }
    };
    for (const Qt::Key opener : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8})
        key(opener);
    key(Qt::Key_L, Qt::ControlModifier);
    check(window());
    for (const char* opener : {"export", "setup", "generate", "range", "help"}) {
        expectDialog([&](QDialog& dialog) {
            check(dialog);
            // Typing must go into a field, where a space cannot press a button.
            EXPECT_FALSE(qobject_cast<QPushButton*>(dialog.focusWidget())) << opener;
            dialog.reject();
        });
        choose(opener);
    }
}

TEST_F(Window, TabVisitsEveryControlAndComesBack) {
    QSet<QString> visited;
    for (int press = 0; press < 100 && !visited.contains("plot"); ++press) {
        key(Qt::Key_Tab);
        visited.insert(window().focusWidget()->objectName());
    }
    for (const char* name : {"play", "stepChart", "stage5", "own-line", "storyTab", "exportButton", "plot"})
        EXPECT_TRUE(visited.contains(name)) << name;
}

TEST_F(Teaching, AnotherThemeKeepsTheOpenPanes) {
    key(Qt::Key_F6);
    key(Qt::Key_F8);
    switchTo("dark");
    EXPECT_TRUE(find<WeightView>().isVisible());
    EXPECT_EQ(window().workspace().sidePanel().count(), 3);
}

TEST_F(Window, HelpListsTheShortcutsAndHoldsTheManual) {
    expectDialog([](QDialog& dialog) {
        const auto& page = find<QTextBrowser>(dialog);
        EXPECT_TRUE(says(page.toPlainText(), "Ctrl+E"));
        auto& topics = find<QListWidget>(dialog);
        QSet<QString> pages;
        for (int row = 0; row < topics.count(); ++row) {
            topics.setCurrentRow(row);
            pages.insert(page.toPlainText());
        }
        EXPECT_EQ(pages.size(), topics.count());
        dialog.reject();
    });
    key(Qt::Key_F1);
}

} // namespace
} // namespace separatrix::app
