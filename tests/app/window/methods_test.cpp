#include "fixture.h"

#include "plot/charts/charts.h"
#include "window/dialogs/export_dialog.h"
#include "window/panels/compare_pane.h"
#include "window/panels/method_panel.h"

#include <QSlider>

namespace separatrix::app {
namespace {

class Methods : public Window {
protected:
    void openMoons(bool withTestSet = false) {
        choose("moons");
        if (withTestSet) {
            document().edit("hold out", [](Draft& draft) {
                const Split split = holdOut(spanOf(draft.points), 0.3, 1);
                draft.points = PointList(split.training.begin(), split.training.end());
                draft.setup.test = PointList(split.test.begin(), split.test.end());
            });
        }
        click("methodsTab");
    }
    double parameter(Method method, std::size_t index = 0) const {
        return document().presentation().parameters.argumentsOf(method, analysis().data).at(index);
    }
    QPoint pixelIn(const QString& widget, double share) const {
        const QWidget& target = find<QWidget>(widget);
        return target.mapTo(&window(), QPoint(qRound(target.width() * share), target.height() / 2));
    }
};

TEST_F(Methods, EveryRowHasItsErrorsAndAClickChoosesIt) {
    openMoons();
    waitUntil([&] { return find<MethodPanel>().isSettled(); });
    Study study{Dataset(spanOf(points()))};
    key(Qt::Key_3);
    click(Point{50, 60});
    for (const Method method : {Method::FewestErrors, Method::Logistic, Method::SoftMargin, Method::KernelSvm,
                                Method::Neighbours, Method::Lda, Method::Qda, Method::Tree}) {
        const QString name = QString::fromUtf8(nameOf(method));
        EXPECT_TRUE(text("training-" + name).startsWith(QString::number(study.score(method)->errors())))
            << qPrintable(name);
        click("row-" + name);
        EXPECT_EQ(methodsIn(document().presentation().layers), std::vector{method});
        const Verdict verdict = study.classify(method, spanOf(document().setup().markers))->front();
        EXPECT_EQ(text("markerVerdict"), verdict == Verdict::Positive ? "beetle" : "caterpillar");
        const QColor tint = colourAt({62, 27.5});
        EXPECT_GT(tint.blue(), tint.red()) << qPrintable(name);
    }
    EXPECT_FALSE(find<QWidget>("play").isVisible());
}

TEST_F(Methods, TheBoundaryFollowsASliderWhileItIsHeld) {
    openMoons();
    click("row-neighbours");
    const std::size_t atFive = analysis().scores[Method::Neighbours]->errors();
    const QSlider& slider = find<QSlider>("parameter1");
    const double handle = 0.05 + 0.9 * slider.value() / slider.maximum();
    press(pixelIn("parameter1", handle));
    moveTo(pixelIn("parameter1", 0));
    settle();
    EXPECT_EQ(parameter(Method::Neighbours), 1);
    EXPECT_EQ(analysis().scores[Method::Neighbours]->errors(), 0U);
    EXPECT_GT(atFive, 0U);
    release(pixelIn("parameter1", 0));

    click("parameterValue1");
    type("201");
    EXPECT_TRUE(says(text("methodFacts"), "fewer points than neighbours"));
}

TEST_F(Methods, AfterATypedValueTheKeysChooseToolsAgain) {
    openMoons();
    click("row-neighbours");
    click("parameterValue1");
    type("7");
    key(Qt::Key_3);
    click(Point{50, 60});
    EXPECT_EQ(parameter(Method::Neighbours), 7);
    EXPECT_EQ(points().size(), 200);
    EXPECT_TRUE(isNear(document().setup().markers.value(0), {50, 60}));
}

TEST_F(Methods, ACorridorPalesOnlyItsOwnMethodsColours) {
    openMoons();
    // Inside the soft margin's corridor, and clear of every point and line.
    const Point spot{6, 33};
    click("row-soft-margin");
    const QColor paled = colourAt(spot);
    click("row-neighbours");
    const QColor full = colourAt(spot);
    EXPECT_GT(paled.lightness(), full.lightness());
    click("tick-soft-margin");
    EXPECT_EQ(colourAt(spot), full);
}

TEST_F(Methods, AMarkerShowsWhyItGetsItsClass) {
    openMoons();
    key(Qt::Key_3);
    click(Point{50, 60});
    for (const auto& [row, words] : {std::pair("row-neighbours", "of 5 neighbours"),
                                     {"row-logistic", "% likely"},
                                     {"row-soft-margin", "Soft margin, between the margins"},
                                     {"row-kernel-svm", "Kernel SVM, beyond its margin"},
                                     {"row-tree", "length &gt; "}}) {
        click(row);
        EXPECT_TRUE(says(text("markerDetails"), words));
    }
}

TEST_F(Methods, TestErrorsAppearWhenTheTestPointsAreRevealed) {
    openMoons(true);
    click("row-tree");
    click("methods-test-points");
    EXPECT_FALSE(find<QWidget>("test-tree").isVisible());
    const Point hidden = document().setup().test.front().at;
    const QColor before = colourAt(hidden);
    click("methods-test-points");
    EXPECT_NE(colourAt(hidden), before);

    Study study{Dataset(spanOf(points()))};
    const Score score = *scoreOf(*study.classifier(Method::Tree), spanOf(document().setup().test));
    EXPECT_EQ(score.count(), 60U);
    EXPECT_TRUE(text("test-tree").startsWith(QStringLiteral("%1 (").arg(score.errors())));
    EXPECT_TRUE(says(find<QWidget>("confusion").accessibleName(),
                     QStringLiteral("\ncaterpillar\t%1\t%2")
                         .arg(score.countOf(Label::Negative, Verdict::Positive))
                         .arg(score.countOf(Label::Negative, Verdict::Negative))));
}

TEST_F(Methods, TheOverfittingCurveIsTiedToTheSliderAndPlays) {
    openMoons(true);
    click("row-neighbours");
    click("methods-error-curve");
    const Outcome<ErrorCurve> curve = analysis().errorCurves[Method::Neighbours];
    EXPECT_EQ(curve->steps.front().training, 0);
    EXPECT_GT(curve->steps.front().heldOut, 0);
    press(pixelIn("errorCurve", 0.8));
    release(pixelIn("errorCurve", 0.8));
    settle();
    EXPECT_GT(parameter(Method::Neighbours), 25);
    EXPECT_EQ(find<QLineEdit>("parameterValue1").text().toDouble(), parameter(Method::Neighbours));
    EXPECT_EQ(&*analysis().errorCurves[Method::Neighbours], &*curve);

    click("playSweep");
    waitUntil([&] { return !session().sweep.isPlaying(); });
    EXPECT_EQ(parameter(Method::Neighbours), curve->steps.back().value);
    click("playSweep");
    EXPECT_EQ(parameter(Method::Neighbours), 1);
}

TEST_F(Methods, NeitherTheCurveNorTheTableGivesAHiddenTestSetAway) {
    openMoons(true);
    click("row-neighbours");
    click("methods-error-curve");
    const auto curve = [&] { return *analysis().errorCurves[Method::Neighbours]; };
    EXPECT_FALSE(curve().crossValidated);
    click("methods-test-points");
    EXPECT_TRUE(curve().crossValidated);
    EXPECT_EQ(curve().steps, errorCurve(Study(Dataset(spanOf(points()))), Method::Neighbours, 0, 1)->steps);

    choose("comparePane");
    const QTableWidget& table = find<QTableWidget>("comparison");
    const int testColumn = table.columnCount() - 1;
    waitUntil([&] { return find<ComparePane>().isSettled(); });
    EXPECT_TRUE(table.isColumnHidden(testColumn));
    choose("show-test-points");
    waitUntil([&] { return !table.isColumnHidden(testColumn); });
}

TEST_F(Methods, TheCurveAndTheKeyNameTheTiesOfAnEvenLeaf) {
    using enum Label;
    document().reset(contentsOf({{{1, 1}, Positive},
                                 {{2, 1}, Positive},
                                 {{5, 1}, Positive},
                                 {{5, 1}, Negative},
                                 {{8, 2}, Negative},
                                 {{9, 2}, Negative}}),
                     {});
    click("methodsTab");
    click("row-tree");
    click("methods-error-curve");
    EXPECT_EQ(Charts::ofErrorCurve(session().scene(), plot().theme()).series.front().name,
              "training errors + ties");
    EXPECT_EQ(std::ranges::count(keys(), "tie (no class)", &Key::name), 1);
    click("row-logistic");
    EXPECT_EQ(std::ranges::count(keys(), "tie (no class)", &Key::name), 0);
}

TEST_F(Methods, ALowListShowsTheChosenSliderWhichTheWheelLeavesAlone) {
    openMoons(true);
    window().resize(1280, 540);
    waitUntil([&] { return window().height() == 540; });
    choose("choose-tree");
    const QSlider& slider = find<QSlider>("parameter1");
    waitUntil([&] { return !slider.visibleRegion().isEmpty(); });
    wheel(pixelIn("parameter1", 0.5), 5);
    settle();
    EXPECT_EQ(parameter(Method::Tree), 3);
}

TEST_F(Methods, TheBoundaryOnShowIsTheOneExported) {
    openMoons();
    click("row-kernel-svm");
    expectDialog([](QDialog& dialog) {
        auto& subject = find<QComboBox>(dialog, "subject");
        subject.setCurrentIndex(subject.findData(static_cast<int>(Subject::Boundaries)));
        EXPECT_EQ(dynamic_cast<ExportDialog&>(dialog).spec().contents.presentation.layers,
                  LayerSet{Method::KernelSvm});
        dialog.reject();
    });
    key(Qt::Key_E, Qt::ControlModifier);
}

TEST_F(Methods, TitlesSideBySideFitTheirPlots) {
    openMoons(true);
    document().present([](Presentation& presentation) {
        presentation.layers = {Overlay::SideBySide, Overlay::TestPoints, Method::Logistic,
                               Method::KernelSvm,   Method::Neighbours,  Method::Tree};
    });
    window().resize(1000, 720);
    waitUntil([&] { return window().width() == 1000; });
    settle();
    for (const char* name : {"panelTitle1", "panelTitle2", "panelTitle3", "panelTitle4"}) {
        const QLabel& title = find<QLabel>(name);
        EXPECT_LE(title.sizeHint().width(), title.parentWidget()->width()) << qPrintable(title.text());
        EXPECT_TRUE(says(title.text(), "test "));
    }
}

TEST_F(Methods, SideBySideEveryPlotFollowsADragInAnyOfThem) {
    openMoons();
    for (const char* tick : {"tick-logistic", "tick-neighbours", "tick-tree", "methods-side-by-side"})
        click(tick);
    EXPECT_TRUE(says(text("panelTitle2"), "Nearest neighbours, k = 5"));
    const PlotView& third = find<PlotView>("plot3");
    const Line before = analysis().lines[Method::Logistic]->line;
    const QImage picture = plot().grab().toImage();
    const Point far =
        std::ranges::max(points(), {}, [](const LabelledPoint& point) { return point.at.y; }).at;
    press(pixelOf(third, far));
    moveTo(pixelOf(third, {60, 30}));
    settle();
    EXPECT_NE(analysis().lines[Method::Logistic]->line, before);
    EXPECT_NE(plot().grab().toImage(), picture);
    key(Qt::Key_Escape);
    release(pixelOf(third, {60, 30}));
    click("methods-side-by-side");
    EXPECT_FALSE(third.isVisible());
    EXPECT_EQ(analysis().lines[Method::Logistic]->line, before);
}

TEST_F(Methods, WobbleShowsThatOneNeighbourOwesMoreToLuckThanALine) {
    openMoons();
    document().present(
        [](Presentation& presentation) { presentation.parameters.set(Method::Neighbours, "k", 1); });
    for (const char* name : {"tick-lda", "tick-neighbours", "methods-wobble"})
        click(name);
    const auto disputedShare = [&](Method method) {
        const std::vector<Boundary>& fits = *analysis().wobbles[method];
        EXPECT_EQ(fits.size(), 12U);
        return std::ranges::count_if(points(), [&](const LabelledPoint& point) {
            std::set<bool> answers;
            for (const Boundary& fit : fits)
                answers.insert(
                    std::ranges::count_if(fit.positiveArea,
                                          [&](const Polygon& ring) { return encloses(ring, point.at); }) %
                        2 ==
                    1);
            return answers.size() > 1;
        });
    };
    EXPECT_GT(disputedShare(Method::Neighbours), disputedShare(Method::Lda));
}

TEST_F(Methods, ASlowFitHoldsUpNoQuickOne) {
    choose("10000-points");
    document().present([](Presentation& presentation) {
        // A fit that takes many seconds.
        presentation.parameters.set(Method::KernelSvm, "c", 1e6);
        presentation.layers = {Method::KernelSvm, Method::Lda};
    });
    waitUntil([&] { return static_cast<bool>(analysis().lines[Method::Lda]); });
    EXPECT_FALSE(analysis().scores[Method::KernelSvm].computed());
    document().showLayer(Method::KernelSvm, false);
    settle();
}

TEST_F(Methods, ALongCaptionShrinksToFitBesideThePanel) {
    openMoons(true);
    click("row-neighbours");
    document().showLayer(Overlay::TestPoints, false);
    settle();
    click("methods-test-points");
    key(Qt::Key_F5);
    const QLabel& caption = find<QLabel>("caption");
    const int full = caption.font().pixelSize();
    choose("methodList");
    ASSERT_TRUE(says(caption.text(), "hollow points"));
    EXPECT_LT(caption.font().pixelSize(), full);
    EXPECT_LE(
        caption.fontMetrics().boundingRect(caption.contentsRect(), Qt::TextWordWrap, caption.text()).height(),
        caption.contentsRect().height());
}

TEST_F(Methods, PresentingEnlargesTheSlidersAndTheTable) {
    openMoons();
    click("row-tree");
    const int height = find<QSlider>("parameter1").height();
    const int type = find<QWidget>("row-tree").fontMetrics().height();
    key(Qt::Key_F5);
    choose("methodList");
    EXPECT_GT(find<QSlider>("parameter1").height(), height);
    key(Qt::Key_F7);
    EXPECT_GT(find<QWidget>("comparison").fontMetrics().height(), type);
}

} // namespace
} // namespace separatrix::app
