#include "fixture.h"

#include "tools/selection_edits.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

namespace separatrix::app {
namespace {

TEST_F(Window, DragsDeletesAndUndoes) {
    const PointList start = points();
    drag({{40, 30}, {42, 25}, {45, 20}});
    EXPECT_TRUE(isNear(points()[4].at, {45, 20}));
    click(Point{10, 50}, Qt::RightButton);
    EXPECT_EQ(points().size(), 9);
    click(Point{20, 60});
    key(Qt::Key_Z, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(points(), start);
    EXPECT_FALSE(window().isWindowModified());
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(isNear(points()[4].at, {45, 20}) && window().isWindowModified());
}

TEST_F(Window, SelectsByRectangleAndLassoAndEditsTheSelection) {
    key(Qt::Key_4);
    drag({{14, 24}, {29, 35}});
    EXPECT_EQ(document().selection(), (Selection{0, 1}));
    key(Qt::Key_5);
    drag({{35, 22}, {47, 22}, {47, 46}, {35, 46}}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), (Selection{0, 1, 2, 4}));

    key(Qt::Key_G);
    key(Qt::Key_Up);
    EXPECT_EQ(points()[2].at, (Point{40, 41}));
    drag({{20, 31}, {20.2, 21.2}});
    EXPECT_EQ(points()[4].at, (Point{40, 21}));
    EXPECT_EQ(points()[3].at, (Point{30, 40}));
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(document().selection(), (Selection{10, 11, 12, 13}));
    key(Qt::Key_X);
    EXPECT_EQ(points()[13], (LabelledPoint{{41, 20}, Label::Negative}));
    key(Qt::Key_Delete);
    EXPECT_EQ(points().size(), 10);
}

TEST_F(Window, AKeyInTheMiddleOfAGestureActsOnWhatIsShown) {
    key(Qt::Key_3);
    press(pixelOf({10, 10}));
    settle();
    key(Qt::Key_Delete);
    moveTo(pixelOf({15, 15}));
    release(pixelOf({15, 15}));
    EXPECT_EQ(document().setup().markers, (QList<Point>{{40, 70}}));
}

TEST_F(Window, NudgesAddUpAsDecimals) {
    key(Qt::Key_A, Qt::ControlModifier);
    SelectionEdits edits(session().toolContext());
    for (int i = 0; i < 3; ++i)
        edits.nudge({1, 0}, {0.03, 0.03});
    EXPECT_EQ(points()[0].at.x, 20.3);
}

TEST_F(Window, AHeldArrowKeyIsOneStep) {
    const PointList start = points();
    key(Qt::Key_A, Qt::ControlModifier);
    for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
        key(arrow);
    const PointList nudged = points();
    EXPECT_NE(nudged, start);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(points(), start);
    choose("redo");
    EXPECT_EQ(points(), nudged);
}

TEST_F(Window, AClickAtTheLimitSaysSo) {
    for (const Qt::Key tool : {Qt::Key_1, Qt::Key_3}) {
        key(tool);
        Contents full;
        full.points.fill({{1, 1}, Label::Positive}, maxPoints);
        full.setup.markers.fill({1, 1}, maxMarkers);
        // No event is handled while it is in place, so none of it is analysed or drawn.
        document().reset(full, {});
        const ToolContext context = session().toolContext();
        const auto tools = makeTools(context, {});
        const Pointer pointer{{30, 30}, {0.1, 0.1}, 8, Qt::LeftButton};
        tools[session().tool]->press(pointer);
        tools[session().tool]->release(pointer);
        EXPECT_FALSE(document().isModified());
        EXPECT_TRUE(says(find<QFrame>("confirmation").accessibleName(), "limit"));
        window().workspace().notices().dismiss("confirmation");
        document().reset({}, {});
    }
}

TEST_F(Window, EachBrushStrokeIsOneStepAndEscapeCancelsIt) {
    // A brush is round on the screen, so its reach in the data depends on the scales.
    document().present([](Presentation& presentation) {
        presentation.view = fittedView(Rect{0, 50, 0, 80});
        presentation.withOrigin = false;
    });
    const PointList start = points();
    for (const Qt::Key brush : {Qt::Key_6, Qt::Key_7, Qt::Key_8, Qt::Key_9}) {
        key(brush);
        drag({{18, 28}, {22, 28}, {26, 28}});
        const PointList brushed = points();
        EXPECT_NE(brushed, start);
        EXPECT_TRUE(brushed.contains(start[6]));
        if (brush == Qt::Key_6) {
            for (const LabelledPoint& drop : brushed.mid(10))
                EXPECT_LT(std::abs(drop.at.y - 28), 42 * plot().mapping().pixel().y);
        }
        EXPECT_EQ(brushed.size() == 8, brush == Qt::Key_7);
        EXPECT_TRUE(brush != Qt::Key_9 || brushed[0].at.y < 30);
        key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(points(), start);

        press(pixelOf({22, 28}));
        key(Qt::Key_Escape);
        moveTo(pixelOf({30, 38}));
        release(pixelOf({30, 38}));
        EXPECT_EQ(points(), start);
        EXPECT_FALSE(document().undoName());
    }
}

TEST_F(Window, ABrushThatIsHeldStillGoesOnUntilItIsReleased) {
    key(Qt::Key_6);
    press(pixelOf({22, 28}));
    waitUntil([&] { return points().size() >= 15; });
    release(pixelOf({22, 28}));
    const PointList sprayed = points();
    QTest::qWait(100);
    EXPECT_EQ(points(), sprayed);
}

TEST_F(Window, TheTableEditsAndSelectsInStepWithThePlot) {
    key(Qt::Key_F6);
    auto& table = find<QTableView>("pointTable");
    const QAbstractItemModelTester tester(table.model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    key(Qt::Key_Down);
    key(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), (Selection{1, 2}));
    type("12.5");
    EXPECT_EQ(points()[2].at.x, 12.5);
    type("a lot");
    EXPECT_EQ(points()[2].at.x, 12.5);
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    type("c");
    EXPECT_EQ(points()[2].label, Label::Negative);
    key(Qt::Key_Insert);
    type("-300");
    EXPECT_EQ(points()[10].at.x, -300);
    EXPECT_LE(document().setup().frame.x0, -300);
    key(Qt::Key_Delete);
    EXPECT_EQ(table.model()->rowCount(), 10);

    click("tool4Button");
    drag({{3, 55}, {26, 76}});
    EXPECT_EQ(document().selection().size(), 2);
    for (const qsizetype row : document().selection())
        EXPECT_TRUE(table.selectionModel()->isRowSelected(static_cast<int>(row)));
}

TEST_F(Window, TabDoesNotWrapRoundTheTable) {
    key(Qt::Key_Insert);
    for (const Qt::Key typed : {Qt::Key_5, Qt::Key_Tab, Qt::Key_6, Qt::Key_Tab, Qt::Key_C, Qt::Key_Tab})
        key(typed);
    EXPECT_EQ(points().back(), (LabelledPoint{{5, 6}, Label::Negative}));
    EXPECT_EQ(find<QTableView>("pointTable").currentIndex().row(), 10);
}

TEST_F(Window, TheRangeDialogRefusesAnImpossibleSearch) {
    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), "20");
        dialog.accept();
        EXPECT_TRUE(says(find<QLabel>(dialog, "problem").text(), "steps"));
        dialog.findChildren<QLineEdit*>().front()->setText("1");
        dialog.accept();
    });
    choose("range");
    EXPECT_EQ(analysis().search->steps.front().parameter, 1);
}

TEST_F(Window, CopiesAndPastesWithASpreadsheet) {
    key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_TRUE(says(QGuiApplication::clipboard()->text(), "20\t30\tbeetle"));
    const Contents bugs = document().work();
    key(Qt::Key_N, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(points(), bugs.points);
    EXPECT_EQ(document().setup().frame, bugs.setup.frame);
    choose("copyNumpy");
    EXPECT_TRUE(says(QGuiApplication::clipboard()->text(), "np.array"));

    QGuiApplication::clipboard()->setText("1\t2\tbeetle\n3\tfour\tbeetle\n");
    expectMessage("OK");
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), "four"));
    EXPECT_EQ(points(), bugs.points);
}

TEST_F(Window, RenamesAndSetsTheFrame) {
    expectDialog([](QDialog& dialog) {
        const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
        fields[0]->setText("<b>&\"");
        fields[5]->setText("100");
        fields[8]->setText("0.001");
        dialog.accept();
        EXPECT_TRUE(says(find<QLabel>(dialog, "problem").text(), "1,000 cells"));
        fields[8]->setText("2");
        dialog.accept();
    });
    choose("setup");
    click("stage4");
    EXPECT_EQ(document().setup().frame, (Rect{0, 100, 0, 80}));
    EXPECT_EQ(analysis().grid->step, (GridStep{2, 2}));
    key(Qt::Key_3);
    click(Point{35, 33});
    EXPECT_EQ(text("markerVerdict"), "<b>&\"");
    EXPECT_TRUE(says(text("markerDetails"), "&lt;b&gt;&amp;"));
    choose("standardise");
    EXPECT_EQ(analysis().data.metric(), Metric::Standardised);
}

TEST_F(Window, GeneratesFromASeed) {
    expectDialog([](QDialog& dialog) {
        find<QSpinBox>(dialog, "count").setValue(300);
        dialog.accept();
    });
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(points(), generatedContents({Shape::NarrowGap, 300}).points);
}

} // namespace
} // namespace separatrix::app
