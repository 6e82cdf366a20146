#include "kept_work.h"

#include "window/lecture/page_dialog.h"
#include "window/panels/curve_strip.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace separatrix::app {
namespace {

class Lecturing : public KeptWork {
protected:
    Lecture& lecture() const { return window().lecture(); }

    /// `field` is picked from the menu after the text is typed.
    void addPage(const QString& title, const QString& words = {}, const QString& field = {},
                 Animation animation = Animation::None) {
        expectDialog([=](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), title);
            QTest::keyClicks(&find<QPlainTextEdit>(dialog, "pageText"), words);
            if (!field.isEmpty())
                find<QAction>(dialog, field).trigger();
            find<QComboBox>(dialog).setCurrentIndex(static_cast<int>(animation));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    }

    void expectLabel(const QString& words) {
        expectDialog([=](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), words);
            dialog.accept();
        });
    }

    QPoint thumbnail(int row) const {
        const PageStrip& strip = window().workspace().strip();
        return strip.viewport()->mapTo(&window(), strip.visualItemRect(strip.item(row)).center());
    }

    void dragThumbnail(int from, int to) const {
        const QPoint end = thumbnail(to);
        press(thumbnail(from));
        moveTo(end);
        release(end);
        settle();
    }

    QString titles() const {
        QString all;
        for (const Page& page : document().pages())
            all += page.title;
        return all;
    }
};

TEST_F(Lecturing, FivePagesAreBuiltPresentedSavedReopenedAndExported) {
    open(plainCsv());
    EXPECT_FALSE(window().workspace().strip().isVisible());
    addPage("A", "We have ", "{points}");
    EXPECT_TRUE(window().workspace().strip().isVisible());
    addPage("B", "Green is ", "{line:first-zero-error}", Animation::ToGreen);
    choose("show-max-margin");
    key(Qt::Key_T);
    expectLabel("<b>Widest</b> & best");
    click(Point{30, 45});
    addPage("C", "The margin is ", "{margin:max-margin}");
    choose("enterStage4");
    addPage("D", "Tested: ", "{test-errors:tree}");
    key(Qt::Key_1);
    click(Point{12, 60});
    addPage("E", "{braces} and ", "{errors:mean-distance}");

    expectMessage("Save as a document…");
    expectFileDialog(scratch.path("talk.separatrix"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), "pages of the lecture are not kept"));
    const Contents saved = document().work();
    restart();
    open(scratch.path("talk.separatrix"));
    EXPECT_EQ(document().work(), saved);

    for (const char* words : {"We have 11 points", "Green is ", "The margin is ",
                              "Tested: [does not exist: no test set]", "{braces} and 1 error"}) {
        key(Qt::Key_PageDown);
        EXPECT_TRUE(says(text("lessonStory"), words));
        EXPECT_EQ(document().presentation().layers, saved.pages[lecture().index()].presentation.layers);
    }
    key(Qt::Key_PageDown);
    EXPECT_EQ(text("lessonTitle"), "E");
    EXPECT_EQ(document().work(), saved);
    EXPECT_TRUE(document().unsavedSets().empty());

    expectDialog([&](QDialog& dialog) {
        auto& format = find<QComboBox>(dialog, "format");
        format.setCurrentIndex(format.count() - 1);
        expectFileDialog(scratch.path("talk.svg"));
        dialog.accept();
    });
    choose("exportLesson");
    EXPECT_EQ(scratch.entries().filter(".svg").size(), 5);
    EXPECT_TRUE(says(bytesOf(scratch.path("talk-003.svg")), "&lt;b&gt;Widest&lt;/b&gt; &amp; best"));
}

class SweptPage : public Lecturing {
protected:
    void SetUp() override {
        Lecturing::SetUp();
        document().present([](Presentation& presentation) {
            presentation.choose(Method::Neighbours);
            presentation.layers.insert(Overlay::ErrorCurve);
            setSweptValue(presentation, 3);
        });
        addPage("A", "With ", "{parameters:neighbours}", Animation::Sweep);
        key(Qt::Key_PageDown);
        waitUntil([&] { return says(text("lessonStory"), "k = 5"); });
    }

    double storedValue() const {
        return document().pages().front().presentation.parameters.chosen().at({Method::Neighbours, "k"});
    }
};

TEST_F(SweptPage, ComesToRestOnItsOwnValue) {
    waitUntil([&] { return !session().sweep.isPlaying(); });
    settle();
    EXPECT_EQ(text("lessonStory"), "With k = 3");
    EXPECT_FALSE(lecture().isChanged());
    key(Qt::Key_U, Qt::ControlModifier);
    EXPECT_EQ(storedValue(), 3);
}

TEST_F(SweptPage, AnUpdateStoresNoValueThatItPassesThrough) {
    EXPECT_FALSE(lecture().isChanged());
    choose("show-wobble");
    key(Qt::Key_U, Qt::ControlModifier);
    EXPECT_TRUE(document().pages().front().presentation.shows(Overlay::Wobble));
    EXPECT_EQ(storedValue(), 3);

    waitUntil([&] { return says(text("lessonStory"), "k = 5"); });
    key(Qt::Key_W);
    ASSERT_FALSE(session().sweep.isPlaying());
    key(Qt::Key_U, Qt::ControlModifier);
    EXPECT_EQ(storedValue(), 3);
}

TEST_F(SweptPage, AnUpdateStoresTheValueThatTheTeacherSets) {
    auto& chart = find<QSlider>(find<CurveStrip>());
    const QPoint start = chart.mapTo(&window(), QPoint(5, chart.height() / 2));
    press(start);
    release(start);
    settle();
    ASSERT_EQ(text("lessonStory"), "With k = 1");
    EXPECT_TRUE(find<QPushButton>("pageUpdate").isVisible());
    key(Qt::Key_U, Qt::ControlModifier);
    EXPECT_EQ(storedValue(), 1);
}

TEST_F(Lecturing, AnUpdateStoresNothingThatThePlayingSearchChanged) {
    choose("show-search");
    addPage("A", {}, {}, Animation::WholeSearch);
    const Presentation made = document().pages().front().presentation;
    ASSERT_FALSE(made.shows(Overlay::Search));
    key(Qt::Key_PageDown);
    waitUntil([&] { return document().presentation().step > 0U; });
    key(Qt::Key_U, Qt::ControlModifier);
    const Presentation& updated = document().pages().front().presentation;
    EXPECT_EQ(updated.step, made.step);
    EXPECT_EQ(updated.stopAtGreen, made.stopAtGreen);
    EXPECT_EQ(updated.layers, made.layers);
}

TEST_F(Lecturing, SlidesAndTheFigureEachKeepTheirOwnSize) {
    const auto exportWith = [&](const QString& action, const QString& file, const QString& preset = {}) {
        expectDialog([&](QDialog& dialog) {
            auto& subject = find<QComboBox>(dialog, "subject");
            if (action == u"export") {
                subject.setFocus();
                QTest::keyClick(&subject, Qt::Key_Home);
            }
            QTest::keyClicks(&find<QComboBox>(dialog, "format"), "PNG");
            QTest::keyClicks(&find<QComboBox>(dialog, "preset"), preset);
            expectFileDialog(scratch.path(file));
            dialog.accept();
        });
        choose(action);
    };
    addPage("A");
    exportWith("export", "figure.png", "One");
    const FigureSettings figure = document().presentation().figure;
    ASSERT_EQ(figure.size, QSizeF(85, 65));
    exportWith("exportLesson", "first.png");
    EXPECT_EQ(QImage(scratch.path("first-001.png")).size(), QSize(1280, 720));

    exportWith("exportLesson", "second.png", "Dark");
    EXPECT_EQ(document().presentation().figure, figure);
    exportWith("export", "again.png");
    EXPECT_EQ(QImage(scratch.path("again.png")), QImage(scratch.path("figure.png")));
    exportWith("exportLesson", "third.png");
    EXPECT_LT(QImage(scratch.path("third-001.png")).pixelColor(1, 1).lightness(), 50);
}

TEST_F(Lecturing, TheStripReordersDuplicatesUpdatesAndDeletesAndUndoTakesEachBack) {
    for (const char* title : {"A", "B", "C"})
        addPage(title);
    const Pages made = document().pages();
    dragThumbnail(0, 2);
    EXPECT_EQ(titles(), "BCA");
    EXPECT_EQ(text("lessonTitle"), "A");
    choose("duplicatePage");
    dragThumbnail(1, 1);
    choose("deletePage");
    EXPECT_EQ(titles(), "BAA");
    choose("show-least-squares");
    click(Point{30, 45});
    click("pageUpdate");
    EXPECT_TRUE(document().pages()[1].presentation.shows(Method::LeastSquares));
    EXPECT_EQ(document().pages()[1].points.value().size(), 11);
    EXPECT_EQ(document().work().points.size(), 10);
    EXPECT_EQ(document().unsavedSets().size(), 1U);
    for (int step = 0; step < 4; ++step)
        key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().pages(), made);
    key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(titles(), "BCA");
}

TEST_F(Lecturing, UndoOnAPageTakesTheNewestStepAndNoneOfTheHiddenWork) {
    click(Point{30, 45});
    addPage("A");
    key(Qt::Key_PageDown);
    click(Point{12, 60});
    choose("duplicatePage");
    for (const char* name : {"Duplicate page", "Place point", "Add page"}) {
        EXPECT_EQ(document().undoName(), name);
        choose("undo");
    }
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_FALSE(document().undoName());
}

TEST_F(Lecturing, OneKeyPutsThePageBackAndUndoBringsTheTryBack) {
    key(Qt::Key_L, Qt::ControlModifier);
    const Contents page = document().shown();
    click(Point{30, 45});
    choose("show-tree");
    key(Qt::Key_R);
    EXPECT_EQ(document().shown(), page);
    EXPECT_TRUE(document().unsavedSets().empty());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(points().size(), 11);
}

TEST_F(Lecturing, EditsOnAPageOutlastTurningTheLessonAndAKill) {
    choose("lesson-overlap");
    click(Point{4, 2});
    const PointList edited = points();
    EXPECT_TRUE(says(text("pageChanged"), "kept"));
    key(Qt::Key_PageDown);
    EXPECT_EQ(points().size(), 100);
    key(Qt::Key_PageUp);
    EXPECT_EQ(points(), edited);
    click("lessonClose");
    EXPECT_EQ(points().size(), 10);
    EXPECT_TRUE(says(find<QFrame>("keptEdits").accessibleName(), "1 page are kept"));
    expectMessage("Go back to them");
    EXPECT_FALSE(window().close());
    EXPECT_EQ(points(), edited);
    kill();
    EXPECT_EQ(recoverable(), QList<PointList>{edited});
}

TEST_F(Lecturing, SlidersAndLayersOutlastTurningUntilThePageIsPutBackOrAnotherTakesThem) {
    choose("choose-tree");
    addPage("A");
    addPage("B");
    const auto turnAndReturn = [&] {
        key(Qt::Key_PageDown);
        EXPECT_FALSE(lecture().isChanged());
        key(Qt::Key_PageUp);
    };
    key(Qt::Key_PageDown);
    document().present([](Presentation& presentation) { setSweptValue(presentation, 7); });
    choose("show-wobble");
    const Presentation tried = document().presentation();
    turnAndReturn();
    EXPECT_EQ(document().presentation(), tried);
    EXPECT_TRUE(lecture().isChanged());

    key(Qt::Key_R);
    turnAndReturn();
    EXPECT_FALSE(lecture().isChanged());

    choose("show-wobble");
    addPage("Between");
    key(Qt::Key_PageUp);
    EXPECT_FALSE(document().presentation().shows(Overlay::Wobble));
}

TEST_F(Lecturing, PagesComeAlongToASampleAndKeepTheirPoints) {
    const PointList bugs = points();
    addPage("A");
    choose("moons");
    addPage("B");
    key(Qt::Key_PageDown);
    EXPECT_EQ(points(), bugs);
    key(Qt::Key_PageDown);
    EXPECT_EQ(points().size(), 200);
}

TEST_F(Lecturing, PagesComeAlongToOtherColumnsAndToAPastedTable) {
    const auto accept = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
    addPage("A");
    QGuiApplication::clipboard()->setText("a\tb\tc\tclass\n1\t5\t2\tp\n2\t3\t7\tp\n6\t4\t1\tq\n7\t1\t9\tq\n");
    expectDialog(accept);
    key(Qt::Key_V, Qt::ControlModifier);
    addPage("B");
    expectDialog([&](QDialog& dialog) {
        find<QComboBox>(dialog, "y").setCurrentText("c");
        accept(dialog);
    });
    choose("chooseColumns");
    EXPECT_EQ(document().setup().names.y, "c");
    for (const char* y : {"length", "b"}) {
        key(Qt::Key_PageDown);
        EXPECT_EQ(document().setup().names.y, y);
    }
}

TEST_F(Lecturing, AnEditStaysOnItsPageWhereTheNextHasTheSamePicture) {
    addPage("A");
    addPage("B");
    key(Qt::Key_PageDown);
    click(Point{30, 45});
    key(Qt::Key_PageDown);
    EXPECT_EQ(points().size(), 10);
    key(Qt::Key_PageUp);
    EXPECT_EQ(points().size(), 11);
    choose("pageLater");
    key(Qt::Key_PageUp);
    EXPECT_EQ(points().size(), 10);
    key(Qt::Key_PageDown);
    EXPECT_EQ(points().size(), 11);
}

TEST_F(Lecturing, PuttingAPageBackPutsItsViewBack) {
    key(Qt::Key_L, Qt::ControlModifier);
    const Rect made = plot().mapping().view();
    click(Point{46, 20});
    key(Qt::Key_PageDown);
    key(Qt::Key_PageUp);
    ASSERT_NE(plot().mapping().view(), made);
    key(Qt::Key_R);
    EXPECT_EQ(plot().mapping().view(), made);
}

TEST_F(Lecturing, APageThatWasPreparedStretchedIsShownStretched) {
    open(scratch.put("tall.csv", "x,y,class\n11,1,a\n12,8,a\n14,2,b\n15,7,b\n"));
    choose("enterStage4");
    ASSERT_LT(plot().mapping().view().width(), 5);
    addPage("A");
    key(Qt::Key_PageDown);
    EXPECT_LT(plot().mapping().view().width(), 5);
    EXPECT_FALSE(lecture().isChanged());
}

TEST_F(Lecturing, TheClickerLeavesAPreparedPictureAlone) {
    choose("enterStage4");
    choose("show-least-squares");
    const Contents prepared = document().shown();
    for (const Qt::Key press : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp}) {
        key(press);
        EXPECT_EQ(document().shown(), prepared);
    }
}

TEST_F(Lecturing, ABlankScreenTakesOneKeyToLeave) {
    key(Qt::Key_L, Qt::ControlModifier);
    for (const Qt::Key blank : {Qt::Key_B, Qt::Key_Period}) {
        for (const Qt::Key wake : {blank, Qt::Key_PageDown}) {
            key(blank);
            EXPECT_EQ(colourAt({30, 45}), QColor(Qt::black));
            key(wake);
            EXPECT_NE(colourAt({30, 45}), QColor(Qt::black));
        }
    }
    EXPECT_EQ(lecture().index(), 0);
    // The first press turns the search on.
    key(Qt::Key_Greater);
    key(Qt::Key_Greater);
    EXPECT_EQ(document().presentation().step, 0U);
}

TEST_F(Lecturing, NoEditOfThePointsLosesAPage) {
    addPage("A");
    addPage("B");
    expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    choose("holdOut");
    ASSERT_FALSE(document().setup().test.empty());
    EXPECT_EQ(titles(), "AB");
    document().edit("Start afresh", [](Draft& draft) { draft = {}; });
    EXPECT_EQ(titles(), "AB");
}

TEST_F(Lecturing, APageShowsALabelThatLiesFarFromThePoints) {
    choose("enterStage4");
    const Point far{plot().mapping().view().x1 - 3, 50};
    key(Qt::Key_T);
    expectLabel("Here");
    click(far);
    addPage("A");
    key(Qt::Key_F5);
    ASSERT_TRUE(lecture().showsOwnPage());
    EXPECT_TRUE(plot().mapping().view().contains(far));
}

TEST_F(Lecturing, ThePensKeyAlsoPutsItAway) {
    key(Qt::Key_2);
    const std::size_t before = session().tool;
    key(Qt::Key_D);
    EXPECT_NE(session().tool, before);
    key(Qt::Key_D);
    EXPECT_EQ(session().tool, before);
}

TEST_F(Lecturing, EscapeInADragPutsThePagesMarkerBack) {
    key(Qt::Key_L, Qt::ControlModifier);
    for (int page = 0; page < 4; ++page)
        key(Qt::Key_PageDown);
    const QList<Point> before = document().setup().markers;
    ASSERT_EQ(before.size(), 1);
    press(pixelOf(before.front()));
    moveTo(pixelOf({33, 55}));
    EXPECT_NE(document().setup().markers, before);
    key(Qt::Key_Escape);
    release(pixelOf({33, 55}));
    EXPECT_EQ(document().setup().markers, before);
    EXPECT_TRUE(lecture().isRunning());
}

TEST_F(Lecturing, PenMarksVanishWithThePage) {
    key(Qt::Key_L, Qt::ControlModifier);
    key(Qt::Key_D);
    drag({{25, 45}, {35, 45}});
    EXPECT_EQ(colourAt({30, 45}), plot().theme().error);
    EXPECT_TRUE(document().unsavedSets().empty());
    key(Qt::Key_PageDown);
    key(Qt::Key_PageUp);
    EXPECT_NE(colourAt({30, 45}), plot().theme().error);
}

TEST_F(Lecturing, TheRightButtonWipesPenMarksAndKeepsTheSelection) {
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_D);
    drag({{25, 45}, {35, 45}});
    EXPECT_EQ(colourAt({30, 45}), plot().theme().error);
    click(Point{30, 55}, Qt::RightButton);
    EXPECT_NE(colourAt({30, 45}), plot().theme().error);
    EXPECT_EQ(document().selection().size(), points().size());
}

TEST_F(Lecturing, AnArrowIsDrawnLabelledMovedAndDeleted) {
    const QList<Note>& notes = document().setup().notes;
    key(Qt::Key_A);
    click(Point{15, 45});
    EXPECT_TRUE(notes.empty());
    drag({{15, 45}, {35, 45}});
    EXPECT_EQ(colourAt({25, 45}), plot().theme().ink);
    expectLabel("Here");
    click(Point{15, 45});
    key(Qt::Key_1);
    drag({{15, 45}, {15, 35}});
    ASSERT_EQ(notes.size(), 1);
    EXPECT_TRUE(isNear(notes[0].at, {15, 35}) && isNear(notes[0].tip.value(), {35, 45}));
    EXPECT_EQ(notes[0].text, "Here");
    click(Point{35, 45}, Qt::RightButton);
    EXPECT_TRUE(notes.empty());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(notes.size(), 1);
}

TEST_F(Lecturing, NoTwoActionsShareAKey) {
    QStringList taken;
    for (const QAction* action : window().actions())
        for (const QKeySequence& shortcut : action->shortcuts())
            taken << shortcut.toString();
    EXPECT_EQ(taken.removeDuplicates(), 0);
}

} // namespace

} // namespace separatrix::app
