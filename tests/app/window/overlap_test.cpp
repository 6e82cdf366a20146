#include "fixture.h"

#include <QSlider>
#include <QTest>

namespace separatrix::app {
namespace {

double areaOfOutermostBand(const Analysis& analysis) {
    return Region::of(analysis.bands->rect, analysis.bands->nested.back().polygons).area;
}

TEST_F(Window, EveryStageHasSomethingTrueToShowOnIris) {
    choose("iris");
    EXPECT_EQ(find<QSlider>("allowed").minimum(), 3);
    EXPECT_EQ(find<QSlider>("allowed").value(), 5);
    click("stage2");
    EXPECT_TRUE(says(text("caption"), "o line makes fewer than 3 errors"));
    const Outcome<Search> search = analysis().search;
    ASSERT_GE(search->accepted.size(), 8U);
    EXPECT_GT(search->steps[*search->green() - 1].errors + search->steps[*search->green() - 1].ties, 5U);
    click("stage1");
    session().playback.goTo(search->green());
    settle();
    EXPECT_TRUE(says(text("caption"), "first line with at most 5 errors"));
    for (const char* stage : {"stage2", "stage3", "stage4", "stage5"}) {
        click(stage);
        for (const Key& key : keys())
            EXPECT_FALSE(key.absence) << stage << ' ' << qPrintable(key.name);
    }
    click("stage3");
    EXPECT_LE(analysis().lines[Method::EqualMargins]->errors, 5U);

    key(Qt::Key_F8);
    const WeightView& weights = find<WeightView>();
    waitUntil([&] { return weights.isSettled(); });
    const Analysis& seen = *weights.scene().analysis;
    const Point best = *weights.shownWindow().space.weightsOf(seen.lines[Method::FewestErrors]->line);
    EXPECT_TRUE(std::ranges::any_of(*seen.weights->allowedLines,
                                    [&](const Polygon& part) { return encloses(part, best); }));
}

TEST_F(Window, TheBandsAreDarkestForTheFewestErrors) {
    choose("iris");
    click("stage2");
    click("search");
    // On the best line, near it, and where even the allowed lines agree.
    const auto shadeAt = [&](Point at) { return 255 - colourAt(at).red(); };
    EXPECT_GT(shadeAt({3.53, 2.13}), shadeAt({3.53, 1.72}) + 20);
    EXPECT_GT(shadeAt({3.53, 1.72}), 8);
    EXPECT_EQ(colourAt({3.33, 1.33}), Qt::white);
}

TEST_F(Window, TheAllowanceSliderGrowsTheRegionOfSeparableBugs) {
    click("stage2");
    const double strict = areaOfOutermostBand(analysis());
    find<QSlider>("allowed").setFocus();
    key(Qt::Key_Right);
    EXPECT_EQ(document().presentation().allowed, 1U);
    EXPECT_GT(areaOfOutermostBand(analysis()), 1.1 * strict);
    EXPECT_EQ(analysis().search->allowed, 1U);
    plot().setFocus();
    for (int press = 0; press < 4; ++press)
        key(Qt::Key_Plus);
    EXPECT_TRUE(says(text("caption"), "always answering the larger class"));
    choose("allowUsual");
    EXPECT_EQ(areaOfOutermostBand(analysis()), strict);
}

TEST_F(Window, AMarkersCardGivesThePriceOfEachAnswer) {
    choose("iris");
    key(Qt::Key_M);
    type("4.5");
    type("1.2");
    const Price price = *priceOf(analysis().data, {4.5, 1.2});
    EXPECT_EQ(price.positive, 3U);
    EXPECT_TRUE(says(text("markerDetails"),
                     QStringLiteral("versicolor: 3 errors at best; virginica: %1").arg(price.negative)));
}

TEST_F(Window, AnAxisThatSwampsTheDistanceIsNamedAndCanBeStandardised) {
    open(testFile("answers/milliseconds.csv"));
    EXPECT_FALSE(find<QWidget>("swamping").isVisible());
    click("stage4");
    EXPECT_TRUE(says(text("swamping"), "“time_ms” varies"));
    click("standardiseButton");
    EXPECT_FALSE(find<QWidget>("swamping").isVisible());
    EXPECT_EQ(analysis().scores[Method::MeanDistance]->missed(), 0U);
}

TEST_F(Window, MarginsAreDrawnAndSayHowTheyAreMeasured) {
    click("stage3");
    click("margins");
    EXPECT_TRUE(says(text("caption"), "measured along y"));
    // 1.9 × 31 − 34 and 53 − 1.9 × 14.4, which differ by the margin gap of 0.74.
    EXPECT_TRUE(
        std::ranges::any_of(keys(), [](const Key& key) { return key.detail.contains("24.9 and 25.64"); }));
    EXPECT_NE(colourAt({40, 58}), colourAt({41, 58}));
    click("least-squares");
    EXPECT_TRUE(
        std::ranges::any_of(keys(), [](const Key& key) { return key.detail.contains("as distances"); }));
}

} // namespace
} // namespace separatrix::app
