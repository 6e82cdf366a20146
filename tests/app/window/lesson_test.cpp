#include "fixture.h"

#include "export/slides.h"
#include "language/wording.h"

#include <QAccessible>
#include <QCheckBox>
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
    QStringList walkLesson(const QString& action = "startLesson") {
        const Contents work = document().work();
        const bool modified = document().isModified();
        choose(action);
        QStringList stories;
        for (qsizetype page = 0; page < window().lecture().pages().size(); ++page) {
            EXPECT_EQ(window().lecture().index(), page);
            stories << text("lessonStory");
            EXPECT_GT(stories.back().size(), 60);
            EXPECT_FALSE(
                stories.back().contains(QRegularExpression(R"(%\w|\(s\)|nan|inf\b|\de-|[{…]|[Dd]elet)")))
                << stories.back().toStdString();
            EXPECT_EQ(document().work(), work);
            for (const char* name : {"lessonTitle", "lessonStory"}) {
                const QLabel& label = find<QLabel>(name);
                EXPECT_GE(label.height(), label.heightForWidth(label.width())) << label.text().toStdString();
            }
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

TEST_F(Teaching, OnTheTenBugs) {
    EXPECT_TRUE(says(find<QFrame>(find<Notices>(), "lesson").accessibleName(), "lesson"));
    const QStringList stories = walkLesson();
    const QStringList facts{
        "5 beetles and 5 caterpillars",
        "Red rings",
        "y = 1.5x. A bug turns pale",
        "11 lines",
        "(40, 70). The green line says “caterpillar”, and the brown line says “beetle”",
        "straight up or down",
        "y = 1.9x, with a gap of 0.74",
        "shaded",
        "(22.7, 43.5)",
        "y = 1.4016x + 11.68",
        "6.55 away",
        "the answer is “caterpillar”",
        "boundary",
        "table of answers",
        "0.4% of the table",
        "one stray beetle",
        "equal margins say “beetle”;\n• least squares says “caterpillar”;\n• the street says “caterpillar”"};
    ASSERT_EQ(stories.size(), facts.size());
    for (qsizetype page = 0; page < facts.size(); ++page)
        EXPECT_TRUE(says(stories[page], facts[page]));
}

TEST_F(Teaching, TheAxesMoveOnceOnTheTenBugs) {
    key(Qt::Key_L, Qt::ControlModifier);
    std::vector<Rect> views;
    for (const Page& page : Pages(window().lecture().pages())) {
        EXPECT_FALSE(find<Timeline>().isVisible());
        if (!page.points && (views.empty() || views.back() != plot().mapping().view()))
            views.push_back(plot().mapping().view());
        key(Qt::Key_PageDown);
    }
    ASSERT_EQ(views.size(), 2U);
    EXPECT_TRUE(views.front().contains({0, 0}));
    click("lessonClose");
    EXPECT_TRUE(find<Timeline>().isVisible());
}

TEST_F(Teaching, ItLeavesNoSwitchesBehindInThePanel) {
    walkLesson("lesson-overlap");
    EXPECT_FALSE(find<QCheckBox>("logistic").isVisible());
}

TEST_F(Teaching, ThePicturesShowTheRingsAndTheStrayThatTheWordsSpeakOf) {
    window().lecture().start(&lessons().front(), 1);
    settle();
    EXPECT_EQ(analysis().search->steps[document().presentation().step.value()].errors, 3U);
    window().lecture().turn(14);
    const Point tip = document().setup().notes.at(0).tip.value();
    EXPECT_EQ(std::ranges::count_if(points(),
                                    [&](const LabelledPoint& point) {
                                        return point.at.x > 80 &&
                                               std::hypot(point.at.x - tip.x, point.at.y - tip.y) < 4;
                                    }),
              1);
}

TEST_F(Teaching, WhereOneAxisSwampsTheOtherItStandardisesAndSaysSo) {
    open(scratch.put("wine.csv", "x,y,class\n12,400,a\n12.5,700,a\n13.5,900,b\n14,1500,b\n"));
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_TRUE(says(text("lessonStory"), "very different scales"));
    EXPECT_EQ(document().setup().metric, Metric::Standardised);
    EXPECT_EQ(document().work().setup.metric, Metric::Plain);
}

TEST_F(Teaching, OnStandardisedAxesTheMeanMarginsStillDifferByTheGap) {
    choose("iris");
    choose("standardise");
    window().lecture().start(&lessons().front(), 7);
    settle();
    EXPECT_TRUE(says(text("lessonStory"), "a gap of 0.0061"));
    const QList<Key> shown = keys();
    const auto margins = std::ranges::find(shown, layerTitle(Overlay::Margins), &Key::name);
    ASSERT_NE(margins, shown.end());
    EXPECT_TRUE(says(margins->detail, "0.7115 and 0.7176"));
}

TEST_F(Teaching, SlidesHaveAKeyToTheirShadesAndNoPrompts) {
    Slides(document().work(), &lessons()[1], {}).write(scratch.path("s.svg"), "svg", {});
    EXPECT_FALSE(bytesOf(scratch.path("s-001.svg")).contains("Layers"));
    EXPECT_TRUE(says(bytesOf(scratch.path("s-004.svg")), "Lines with at most 4 errors"));
    EXPECT_TRUE(says(bytesOf(scratch.path("s-007.svg")), "Over 90% likely virginica"));
}

TEST_F(Teaching, TheKeyCoversPlotsSideBySideAndTheRingsOfSupportVectors) {
    Contents work = sampleNamed("iris")->contents();
    work.presentation.layers = {Overlay::SideBySide, Method::Logistic, Method::KernelSvm};
    work.pages = {withPicture({"Two methods"}, work, false)};
    Slides(work, nullptr, {}).write(scratch.path("s.svg"), "svg", {});
    EXPECT_TRUE(says(bytesOf(scratch.path("s-001.svg")), "Over 90% likely virginica"));
    EXPECT_TRUE(says(bytesOf(scratch.path("s-001.svg")), "support vectors"));
    EXPECT_FALSE(bytesOf(scratch.path("s-001.svg")).contains("Its errors"));
}

TEST_F(Teaching, TheWindowIsNamedAfterTheLessonWhileItRuns) {
    choose("lesson-overlap");
    EXPECT_TRUE(says(window().windowTitle(), "When no line is perfect"));
    click("lessonClose");
    EXPECT_TRUE(says(window().windowTitle(), "Ten bugs"));
}

TEST_F(Teaching, ItsSearchesFindFewEnoughLinesToTellApart) {
    for (const auto& [lesson, page] : {std::pair(0U, 7), {1U, 2}}) {
        window().lecture().start(&lessons()[lesson], page);
        settle();
        EXPECT_GE(analysis().search->accepted.size(), 6U);
        EXPECT_LE(analysis().search->accepted.size(), 30U);
    }
    EXPECT_EQ(analysis().search->accepted.size(), analysis().search->steps.size());
}

TEST_F(Teaching, OnOverlappingPointsItAllowsErrorsAndNoTwoPagesLookAlike) {
    choose("iris");
    const QStringList stories = walkLesson();
    EXPECT_TRUE(says(stories[2], "makes 3 errors"));
    EXPECT_TRUE(says(stories[2], "at most 5 errors"));
    EXPECT_EQ(stories.filter("does not exist").size(), 0);
    const Pages pages = lessons().front().pagesFor(document().work());
    for (const Page& page : pages)
        EXPECT_EQ(std::ranges::count_if(pages,
                                        [&](const Page& other) {
                                            return other.presentation == page.presentation &&
                                                   other.animation == page.animation;
                                        }),
                  1)
            << page.title.toStdString();
}

TEST_F(Teaching, TheOtherLessonsBringPointsThatShowTheirIdea) {
    const QStringList overlap = walkLesson("lesson-overlap");
    EXPECT_TRUE(says(overlap[0], "two species of iris"));
    EXPECT_TRUE(says(overlap[1], "3 errors. Here is one of the best: y = −0.4x + 3.49"));
    const QStringList overfitting = walkLesson("lesson-overfitting");
    EXPECT_TRUE(says(overfitting[4], "13%: 16 errors among 120 points"));
    EXPECT_EQ((overlap + overfitting).filter("does not exist").size(), 0);

    const auto scoresOn = [&](qsizetype page) {
        window().lecture().start(&lessons()[2], page);
        settle();
        return std::pair(analysis().scores[Method::Neighbours]->missed(),
                         analysis().testScores[Method::Neighbours]->missed());
    };
    const auto [trainingOfOne, testOfOne] = scoresOn(3);
    EXPECT_EQ(trainingOfOne, 0U);
    EXPECT_GT(testOfOne, scoresOn(4).second + 3);
}

TEST_F(Teaching, OnNoPointsItBringsTheBugs) {
    key(Qt::Key_N, Qt::ControlModifier);
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_TRUE(says(text("lessonStory"), "5 beetles"));
    choose("outlier");
    waitUntil([&] { return document().showsAside(); });
    EXPECT_EQ(points(), sampleNamed("outlier")->contents().points);
}

TEST_F(Teaching, WhereNoLineStandsForTheBoundaryNoPageSpeaksOfOne) {
    choose("xor");
    EXPECT_EQ(walkLesson().filter("table").size(), 0);
}

TEST_F(Teaching, OnEveryHardCase) {
    for (const char* rows :
         {"1,1,a\n2,2,b\n", "1,1,a\n1,1,b\n", "0,0,a\n2,2,a\n0,2,b\n2,0,b\n", "0,0,a\n1,1,a\n1,1,b\n2,2,b\n",
          "1,0,a\n-1,0,a\n0,1,a\n0,-1,a\n5,0,b\n-5,0,b\n0,5,b\n0,-5,b\n",
          "1e9,1e9,a\n1000000010,1e9,b\n1e9,1000000005,a\n"}) {
        open(scratch.put("hard.csv", QByteArray("x,y,class\n") + rows));
        EXPECT_GE(walkLesson().size(), 14) << rows;
    }
}

TEST_F(Teaching, TheFirstPageGivesNoAnswerAway) {
    key(Qt::Key_3);
    key(Qt::Key_L, Qt::ControlModifier);
    click(Point{30, 45});
    EXPECT_TRUE(says(text("lessonStory"), "6 beetles"));
    EXPECT_FALSE(document().presentation().shows(Overlay::MarkerClasses));
}

TEST_F(Teaching, PagesPlayOnArrival) {
    session().playback.setSpeed(8);
    key(Qt::Key_L, Qt::ControlModifier);
    key(Qt::Key_PageDown);
    key(Qt::Key_PageDown);
    waitUntil([&] { return session().playback.waitsAtGreen(); });
    window().lecture().start(&lessons()[2], 2);
    waitUntil([&] { return says(text("lessonStory"), "k = 1 "); });
    EXPECT_TRUE(session().sweep.isPlaying());
}

TEST_F(Teaching, TheWordsHoldWithTheLayersTurnedOff) {
    key(Qt::Key_L, Qt::ControlModifier);
    for (qsizetype page = 0; page < window().lecture().pages().size(); ++page) {
        const QString story = text("lessonStory");
        session().playback.pause();
        document().present([](Presentation& presentation) { presentation.layers = {}; });
        choose("standardise");
        choose("undo");
        EXPECT_EQ(text("lessonStory"), story);
        key(Qt::Key_PageDown);
    }
}

TEST_F(Teaching, ACopyToEditReadsTheSame) {
    const QStringList stories = walkLesson("lesson-overlap");
    choose("lesson-overlap");
    click("pageEdit");
    ASSERT_TRUE(window().lecture().showsOwnPage());
    for (const QString& story : stories) {
        EXPECT_EQ(text("lessonStory"), story);
        key(Qt::Key_PageDown);
    }
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(document().pages().empty() && !window().lecture().isRunning());
}

TEST_F(Teaching, InRussianAndInTheDarkTheme) {
    switchTo("russian");
    click(Point{45, 20});
    switchTo("dark");
    EXPECT_LT(colourAt({33, 55}).lightness(), 50);
    const QStringList stories = walkLesson();
    EXPECT_TRUE(says(stories[0], "6 жуков и 5 гусениц"));
    EXPECT_TRUE(says(stories[2], "y = 1,5x"));
    EXPECT_EQ(Wording::errors(1) + Wording::errors(3) + Wording::errors(11), "1 ошибка3 ошибки11 ошибок");

    // A string that is looked up in another context than it was translated in would stay English.
    QStringList shown = stories + walkLesson("lesson-overlap") + walkLesson("lesson-overfitting");
    for (const Qt::Key pane : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8})
        key(pane);
    for (const QAction* action : window().findChildren<QAction*>())
        shown << action->iconText();
    for (const QLabel* label : window().findChildren<QLabel*>())
        shown << label->text().remove(QRegularExpression("<[^>]*>|&nbsp;"));
    for (const LayerId layer : allLayers())
        document().showLayer(layer, true);
    settle();
    for (const Key& key : keys())
        shown << key.name << key.detail;
    const QRegularExpression english(R"(\b(?!English|Separatrix|NumPy|LaTeX|Ctrl|Shift|XOR)[A-Za-z]{3,})");
    EXPECT_EQ(shown.replaceInStrings(QRegularExpression("SVM|gamma|depth|versicolor|virginica"), {})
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
    key(Qt::Key_L, Qt::ControlModifier);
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
        auto& page = find<QTextBrowser>(dialog);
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
