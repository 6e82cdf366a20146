#include "fixture.h"

#include "plot/weight_scene.h"
#include "window/panels/compare_pane.h"
#include "window/stages.h"

#include <QSignalSpy>
#include <QTest>

namespace separatrix::app {
namespace {

TEST_F(Window, OpensCalmlyOnTheTenBugs) {
    EXPECT_EQ(window().size(), QSize(1280, 720));
    EXPECT_GT(plot().width() * plot().height(), 1280 * 720 / 2);
    EXPECT_EQ(points().size(), 10);
    EXPECT_EQ(document().setup().markers, (QList<Point>{{40, 70}}));
    EXPECT_TRUE(says(text("caption"), "Press Play"));
    EXPECT_TRUE(plot().mapping().view().contains({0, 0}));
    const QColor beetle = colourAt({40.15, 29.5});
    EXPECT_GT(beetle.blue(), beetle.red() + 80);
    EXPECT_EQ(colourAt({33, 55}), Qt::white);
    EXPECT_FALSE(analysis().boundaries[Method::MeanDistance].computed() || analysis().region.computed() ||
                 analysis().verdicts[Method::MeanDistance].computed());
}

TEST_F(Window, PlacePlayShadeBoundaryClassify) {
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_TRUE(says(text("caption"), "Press 1 or 2"));
    for (const Point at : {Point{50, 15}, {60, 25}, {70, 12}})
        click(at);
    key(Qt::Key_2);
    for (const Point at : {Point{15, 35}, {25, 50}, {30, 42}})
        click(at);
    ASSERT_EQ(points().size(), 6);
    EXPECT_TRUE(isNear(points()[1].at, {60, 25}));
    EXPECT_EQ(points()[2].label, Label::Positive);
    EXPECT_EQ(points()[3].label, Label::Negative);

    session().playback.setSpeed(8);
    const auto playUntilItStops = [&] {
        click("play");
        waitUntil([&] { return !session().playback.isPlaying(); });
        settle();
    };
    playUntilItStops();
    EXPECT_EQ(document().presentation().step, analysis().search->green());
    EXPECT_EQ(find<QPushButton>("play").text(), "Go on");
    EXPECT_TRUE(says(text("caption"), "Green"));
    playUntilItStops();
    EXPECT_EQ(shownStep(document().presentation(), analysis().search), *analysis().search->brown() + 1);

    click("stage2");
    click("search");
    click("error-bands");
    EXPECT_EQ(colourAt({43, 33}), Qt::white);
    click("error-bands");
    EXPECT_GT(colourAt({43, 33}).green(), colourAt({43, 33}).red() + 15);
    EXPECT_EQ(colourAt({66, 7}), Qt::white);

    click("stage4");
    click("separating-points");
    EXPECT_EQ(analysis().boundaries[Method::MeanDistance]->curves.size(), 1U);
    EXPECT_GT(colourAt({63, 17}).blue(), colourAt({63, 17}).red());
    EXPECT_LT(colourAt({19, 43}).blue(), colourAt({19, 43}).red());

    key(Qt::Key_3);
    click(Point{62, 35});
    EXPECT_EQ(text("markerVerdict"), "beetle");
    EXPECT_TRUE(says(text("markerDetails"), "Stage 1"));
    EXPECT_TRUE(says(text("markerDetails"), "Brown line"));
    drag({{62, 35}, {40, 40}, {12, 45}});
    EXPECT_EQ(text("markerVerdict"), "caterpillar");
    EXPECT_EQ(document().setup().markers.size(), 1);
}

TEST_F(Window, TypedMarkersShowWhichStageDecided) {
    click("stage5");
    key(Qt::Key_M);
    type("8");
    type("30.9");
    EXPECT_EQ(document().setup().markers.back(), (Point{8, 30.9}));
    EXPECT_EQ(text("markerVerdict"), "caterpillar");
    EXPECT_TRUE(says(text("markerDetails"), "between the line and the boundary"));
    key(Qt::Key_N);
    EXPECT_NEAR(*analysis().explanations[Method::MeanDistance]->score, -5.851927, 1e-6);
    drag({{40, 40}, {42, 76}});
    drag({{40, 30}, {46, 66}});
    EXPECT_EQ(text("markerVerdict"), "beetle");
}

TEST_F(Window, LayersFollowWhileTheButtonIsDown) {
    click("stage2");
    EXPECT_NEAR(analysis().frameRegion->area, 1998.695652, 1e-5);
    press(pixelOf({30, 40}));
    moveTo(pixelOf({30, 48}));
    settle();
    EXPECT_LT(analysis().frameRegion->area, 1800);
    moveTo(pixelOf({12, 58}));
    settle();
    EXPECT_EQ(analysis().frameRegion.why(), Absence::NotSeparable);
    EXPECT_TRUE(says(text("caption"), "no line makes fewer than 1 error"));
    key(Qt::Key_Escape);
    release(pixelOf({12, 58}));
    settle();
    EXPECT_NEAR(analysis().frameRegion->area, 1998.695652, 1e-5);
    EXPECT_FALSE(document().undoName());
}

TEST_F(Window, TheSearchStepsScrubsAndTakesAStepSize) {
    for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
        key(arrow);
    EXPECT_TRUE(says(text("caption"), "y = 0.1x gets 5 points wrong"));
    const QWidget& chart = find<QWidget>("stepChart");
    const QPoint middle = chart.mapTo(&window(), chart.rect().center());
    press(middle);
    release(middle);
    EXPECT_EQ(document().presentation().step, 13U);

    click("stepSize");
    type("0.0001");
    click("stage3");
    EXPECT_NEAR(equationOf(analysis().lines[Method::EqualMargins]->line).slope, 1.9163, 1e-9);
    click("stage1");
    click("stepSize");
    type("1e-9");
    EXPECT_TRUE(says(text("caption"), "1,000,000 steps"));
}

TEST_F(Window, EditingWhileItPlaysIsSafe) {
    key(Qt::Key_Space);
    EXPECT_TRUE(session().playback.isPlaying());
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    waitUntil([&] { return !session().playback.isPlaying(); });
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(analysis().search->zeroError.size(), 11U);
}

TEST_F(Window, ThePivotDrags) {
    choose("vertical-gap");
    ASSERT_EQ(analysis().search->plan.kind, SearchKind::Turn);
    const Point pivot = analysis().search->plan.pivot;
    drag({pivot, pivot + Point{0, 10}});
    EXPECT_TRUE(isNear(analysis().search->plan.pivot, pivot + Point{0, 10}));
}

TEST_F(Window, ZoomAndPanLeaveTheFrameAndTheWorkAlone) {
    const Rect view = plot().mapping().view();
    const QPoint bug = pixelOf({20, 50});
    wheel(bug, 3);
    settle();
    EXPECT_LE((pixelOf({20, 50}) - bug).manhattanLength(), 2);
    EXPECT_NEAR(plot().mapping().view().width(), view.width() * 0.512, 1e-6);
    press(bug, Qt::MiddleButton);
    moveTo(bug + QPoint(40, 30));
    release(bug + QPoint(40, 30), Qt::MiddleButton);
    QTest::keyPress(window().windowHandle(), Qt::Key_Space);
    drag({{20, 50}, {25, 50}});
    QTest::keyRelease(window().windowHandle(), Qt::Key_Space);
    EXPECT_GT(pixelOf({20, 50}).x(), bug.x() + 70);
    EXPECT_FALSE(document().isModified() || session().playback.isPlaying());
    key(Qt::Key_0);
    EXPECT_EQ(plot().mapping().view(), view);

    click(Point{-1.5, 20});
    EXPECT_LT(document().setup().frame.x0, -1);
    EXPECT_EQ(plot().mapping().view(), view);
}

TEST_F(Window, ZoomingToTheSliverMakesItClickable) {
    click("stage5");
    click("approximation-button");
    const Segment sliver = *analysis().sliver;
    EXPECT_GT(QLineF(pixelOf(sliver.from), pixelOf(sliver.to)).length(), 20);
    key(Qt::Key_3);
    click((sliver.from + sliver.to) * 0.5);
    EXPECT_EQ(session().scene().currentRoute(), Route::BetweenLineAndBoundary);
}

TEST_F(Window, EverySampleShowsEveryLayerOrSaysWhyNot) {
    int reasons = 0;
    for (const Sample& sample : samples()) {
        Contents contents = sample.contents();
        // A tenth of the largest sample draws the same layers.
        for (qsizetype i = 0; contents.points.size() > 1000 && i < 500; ++i)
            contents.points[i] = contents.points[contents.points.size() - 1 - i];
        contents.points.resize(std::min<qsizetype>(contents.points.size(), 1000));
        contents.setup.markers = {contents.setup.frame.centre()};
        contents.setup.test = {{contents.points.front().at * 0.9, Label::Positive}};
        // With a legend and no labels, only a layer's own drawing can change the plot.
        const auto draw = [&](const LayerSet& layers) {
            contents.presentation = {.layers = layers, .step = finalStep};
            Figure figure(contents, {.size = {640, 400}});
            figure.analyse();
            QImage image(figure.options().size, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            Canvas canvas(painter, figure.mapping(), Theme::of(ColourScheme::Light), {Surface::Kind::Image});
            paintScene(canvas, figure.scene());
            return std::pair(image, keysOf(figure.scene(), canvas.theme()));
        };
        for (const LayerId layer : allLayers()) {
            // These rearrange the plot, and have tests of their own.
            if (layer == LayerId(Overlay::SideBySide) || layer == LayerId(Overlay::ErrorCurve))
                continue;
            LayerSet layers = layer == LayerId(Overlay::Margins) ? LayerSet{Overlay::OwnLine} : LayerSet();
            const QImage bare = draw(layers).first;
            layers.insert(layer);
            const auto [image, keys] = draw(layers);
            const bool excused =
                std::ranges::any_of(keys, [](const Key& key) { return key.absence.has_value(); });
            EXPECT_TRUE(excused || image != bare) << sample.name << ' ' << qPrintable(layerName(layer));
            EXPECT_FALSE(excused && sample.name == samples().front().name) << qPrintable(layerName(layer));
            reasons += excused ? 1 : 0;
        }
    }
    EXPECT_GT(reasons, 0);
}

TEST_F(Window, TiesStandBesideTheErrors) {
    open(QStringLiteral(SEPARATRIX_FORMAT_TESTS "/answers/yes-no.csv"));
    document().showLayer(Method::MeanDistance, true);
    settle();
    EXPECT_EQ(keys().at(2).detail, "10 errors, 80 ties");
    choose("comparePane");
    waitUntil([&] { return find<ComparePane>().isSettled(); });
    const QTableWidget& table = find<QTableWidget>("comparison");
    EXPECT_EQ(
        table.item(table.findItems("Mean distance", Qt::MatchExactly).front()->row(), 2)->text().simplified(),
        "10 + 80 ties (82%)");
}

TEST_F(Window, WithManyPointsTheSlowRowsOfTheComparisonFollowTheQuickOnes) {
    PointList many;
    for (int i = 0; i < 110'000; ++i) {
        const bool beetle = i % 2 == 0;
        many.append(
            {{i % 331 + (beetle ? 0.0 : 1000.0), i % 337 * 1.0}, beetle ? Label::Positive : Label::Negative});
    }
    document().replace({}, contentsOf(many), {}, Saved::Yes);
    choose("comparePane");
    waitUntil([&] { return find<ComparePane>().isSettled(); });
    const QTableWidget& table = find<QTableWidget>("comparison");
    for (const Method method : {Method::LeastSquares, Method::Tree}) {
        const int row = table.findItems(layerTitle(method), Qt::MatchExactly).front()->row();
        for (const int errors : {2, 4})
            EXPECT_TRUE(table.item(row, errors)->text().simplified().startsWith("0 "));
    }
}

TEST_F(Window, OwnLineAndWeightSpaceMoveEachOther) {
    key(Qt::Key_F8);
    const WeightView& weights = find<WeightView>();
    waitUntil([&] { return weights.isSettled() && plot().isSettled(); });
    press(pixelOf(weights, {3, -20}));
    moveTo(pixelOf(weights, {2, 0}));
    release(pixelOf(weights, {2, 0}));
    settle();
    EXPECT_NEAR(equationOf(analysis().ownLine->rated.line).slope, 2, 0.03);
    EXPECT_EQ(analysis().ownLine->rated.errors, 0U);

    const Segment handles = *document().setup().ownLine;
    drag({handles.to, handles.to + Point{8, 0}});
    drag({handles.from, handles.from + Point{8, 0}});
    EXPECT_GT(analysis().ownLine->rated.errors, 0U);
    waitUntil([&] { return weights.isSettled(); });
    const QImage before = window().grab().toImage();
    const Point dot = *weights.shownWindow().space.weightsOf(analysis().ownLine->rated.line);
    EXPECT_LT(before.pixelColor(pixelOf(weights, dot)).lightness(), 130);

    moveTo(pixelOf({10, 50}));
    waitUntil([&] { return weights.isSettled(); });
    const QRect pane(weights.mapTo(&window(), QPoint()), weights.size());
    EXPECT_NE(window().grab().toImage().copy(pane), before.copy(pane));
}

TEST_F(Window, WeightSpaceServesAVerticalGap) {
    choose("vertical-gap");
    key(Qt::Key_F8);
    const WeightView& weights = find<WeightView>();
    waitUntil([&] { return weights.isSettled(); });
    EXPECT_TRUE(weights.shownWindow().space.exchanged);
    EXPECT_FALSE(WeightScene::keys(weights.scene(), weights.theme()).front().absence);
}

TEST_F(Window, TheComparisonListsEveryMethod) {
    choose("show-own-line");
    click("own-line-button");
    waitUntil([&] { return find<ComparePane>().isSettled(); });
    const QTableWidget& table = find<QTableWidget>("comparison");
    ASSERT_EQ(table.rowCount(), allMethods.size() + 1);
    const int row = table.findItems("Maximum margin", Qt::MatchExactly).front()->row();
    EXPECT_EQ(table.item(row, 1)->text(), "y = 1.1538x + 16.92");
    EXPECT_EQ(table.item(row, 3)->text(), "6.55");
    EXPECT_EQ(table.item(row, 4)->text(), "0 (0%)");
    click("shadeDisagreement");
    EXPECT_TRUE(says(text("caption"), "Maximum margin and Mean distance"));
}

TEST_F(Window, AClickerRunsTheDemonstrationInPresentationMode) {
    key(Qt::Key_F5);
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_FALSE(find<QWidget>("sidePanel").isVisible() || find<QWidget>("play").isVisible());
    EXPECT_GT(plot().theme().scale, 1.4);
    session().playback.setSpeed(0.001);
    key(Qt::Key_PageDown);
    EXPECT_TRUE(session().playback.isPlaying());
    key(Qt::Key_PageDown);
    EXPECT_TRUE(session().playback.waitsAtGreen());
    for (int press = 0; press < 4; ++press)
        key(Qt::Key_PageDown);
    EXPECT_EQ(stageOf(document().presentation()), 2U);
    key(Qt::Key_PageUp);
    EXPECT_EQ(stageOf(document().presentation()), 1U);
    key(Qt::Key_Escape);
    EXPECT_TRUE(!window().isFullScreen() && find<QWidget>("sidePanel").isVisible());
}

TEST_F(Window, AnIdleWindowDoesNothing) {
    click("stage5");
    for (const Qt::Key pane : {Qt::Key_F8, Qt::Key_F7})
        key(pane);
    waitUntil([&] { return find<ComparePane>().isSettled() && plot().isSettled(); });
    const QSignalSpy pictures(&session().analysis, &LiveAnalysis::updated);
    QTest::qWait(200);
    EXPECT_EQ(pictures.count(), 0);
}

} // namespace
} // namespace separatrix::app
