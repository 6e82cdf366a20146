#include "fixture.h"

#include "plot/eliding.h"
#include "plot/figures/figure.h"
#include "plot/marks/stacks.h"

#include <random>

namespace separatrix::app {
namespace {

/// The shares of the view's width and height that the points and markers span.
Point spanIn(const Rect& view, const Contents& contents) {
    QList<Point> all = contents.setup.markers;
    for (const LabelledPoint& point : contents.points + contents.setup.test)
        all.append(point.at);
    const Rect bounds = *boundsOf(spanOf(all));
    return {bounds.width() / view.width(), bounds.height() / view.height()};
}

bool hasEqualScales(const Mapping& mapping) {
    return std::abs(mapping.pixel().x / mapping.pixel().y - 1) < 1e-9;
}

TEST(FittedView, FillsThePlotAndKeepsScalesEqualWhileNearlyHalfIsSpanned) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> exponent(-1, 1);
    int equal = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Point far{1 + std::pow(10, exponent(random)), 1 + std::pow(10, exponent(random))};
        Contents contents = contentsOf({{{1, 1}, Label::Positive}, {{far.x, 1}, Label::Negative}});
        contents.setup.test = {{{1, far.y}, Label::Positive}};
        const Mapping mapping = Figure(contents, {.size = {800, 600}}).mapping();
        const Point span = spanIn(mapping.view(), contents);
        EXPECT_GE(std::max(span.x, span.y), 0.8);
        EXPECT_GE(std::min(span.x, span.y), 0.44);
        // Stretched only where equal scales would have left less than half, with the room round the points.
        const auto [finer, coarser] = std::minmax({mapping.pixel().x, mapping.pixel().y});
        EXPECT_TRUE(hasEqualScales(mapping) || span.x * finer / coarser < 0.46);
        EXPECT_GE(mapping.view().x0, 0);
        EXPECT_GE(mapping.view().y0, 0);
        equal += hasEqualScales(mapping) ? 1 : 0;
    }
    EXPECT_GT(equal, 10);
    EXPECT_LT(equal, 50);
}

TEST(FittedView, HasAreaAroundAnyPoints) {
    for (const Point first : {Point{0, 0}, {1e15, -1e15}, {1e-300, 3}})
        for (const Point apart : {Point{0, 0}, {1, 0}, {0, 1e-300}}) {
            const Rect view =
                fittedView(contentsOf({{first, Label::Positive}, {first - apart, Label::Negative}}));
            EXPECT_TRUE(isValidFrame(view) && view.contains(first) && view.contains(first - apart));
        }
}

TEST(FittedView, TheSamplesSpanNearlyHalfOfAPicture) {
    std::vector<double> shares;
    for (const Sample& sample : samples()) {
        const Contents contents = sample.contents();
        const Mapping mapping = Figure(contents, {.size = {800, 600}, .legend = false}).mapping();
        const Point span = spanIn(mapping.view(), {contents.points});
        shares.push_back(span.x * mapping.area().width() * span.y * mapping.area().height() / (800 * 600));
    }
    std::ranges::sort(shares);
    EXPECT_GE(shares[(shares.size() - 1) / 2], 0.45);
}

TEST_F(Window, OnlyTheSlopeSearchTakesInTheOrigin) {
    const Rect first = plot().mapping().view();
    EXPECT_TRUE(first.contains({0, 0}));
    EXPECT_LT(first.width(), 50);
    click("stage4");
    EXPECT_TRUE(hasEqualScales(plot().mapping()));
    EXPECT_GE(plot().mapping().view().x0, 0);
    EXPECT_GT(plot().mapping().view().y0, 25);
    click("stage1");
    EXPECT_EQ(plot().mapping().view(), first);
    choose("vertical-gap");
    EXPECT_FALSE(document().presentation().withOrigin);
}

TEST_F(Window, EditsAndSwitchesHoldTheViewUntilFit) {
    click("stage4");
    const Rect view = plot().mapping().view();
    const Point corner{view.x1 - 1, view.y0 + 1};
    click(corner);
    drag({{15, 70}, {15, view.y1 + 1}});
    document().showLayer(Method::LeastSquares, true);
    settle();
    ASSERT_EQ(points().size(), 11);
    EXPECT_EQ(plot().mapping().view(), view);
    // An export loses neither point.
    const Rect exported = Figure(document().shown(), {.size = {500, 500}}).mapping().view();
    key(Qt::Key_0);
    for (const LabelledPoint& point : points())
        EXPECT_TRUE(exported.contains(point.at) && plot().mapping().view().contains(point.at));

    // A point that is typed must not land out of sight.
    document().edit("Type", [](Draft& draft) { draft.add(std::array{LabelledPoint{{500, 500}}}); });
    settle();
    EXPECT_TRUE(plot().mapping().view().contains({500, 500}));
}

TEST_F(Window, AStageGlidesAndTheWheelDoesNot) {
    const Rect first = plot().mapping().view();
    click("stage4");
    const Rect goal = plot().mapping().view();
    click("stage1");
    NavigableView::setGlideTime(std::chrono::hours(1));
    document().present([](Presentation& presentation) { presentation.withOrigin = false; });
    waitUntil([&] { return plot().isGliding(); });
    EXPECT_NEAR(plot().mapping().view().y0, first.y0, 0.1);
    wheel(pixelOf({20, 40}), 1);
    EXPECT_FALSE(plot().isGliding());
    NavigableView::setGlideTime(std::chrono::milliseconds(30));
    click("stage4");
    key(Qt::Key_0);
    NavigableView::setGlideTime({});
    EXPECT_EQ(plot().mapping().view(), goal);
}

TEST(Marks, StacksCountEachClassOnEachSpotInView) {
    std::mt19937 random(2);
    std::vector<LabelledPoint> points;
    std::map<std::tuple<double, double, Label>, int> counts;
    for (int i = 0; i < 700; ++i) {
        const LabelledPoint point{{static_cast<double>(random() % 10), static_cast<double>(random() % 10)},
                                  random() % 3 == 0 ? Label::Positive : Label::Negative};
        points.push_back(point);
        ++counts[{point.at.x, point.at.y, point.label}];
    }
    const std::vector<Stack> stacks = stacksOf(points, {0, 4.5, 0, 9}).value();
    EXPECT_EQ(stacks.size(), 50U);
    for (const Stack& stack : stacks) {
        EXPECT_EQ(stack.positive, (counts[{stack.at.x, stack.at.y, Label::Positive}]));
        EXPECT_EQ(stack.negative, (counts[{stack.at.x, stack.at.y, Label::Negative}]));
    }
}

TEST(Marks, AStackShowsItsMinorityInAnyOrder) {
    Contents contents = contentsOf({{{0, 0}, Label::Positive}, {{9, 9}, Label::Positive}}, {"a", "b"});
    contents.presentation.layers = {};
    contents.points.append({{4, 4}, Label::Negative});
    contents.points.append(PointList(40, {{4, 4}, Label::Positive}));
    const Figure figure(contents, {.size = {640, 480}});
    const QImage image = figure.image(1);
    const QPoint centre = figure.mapping().toPixel({4, 4}).toPoint();
    std::map<QRgb, int> pixels;
    for (int y = -12; y <= 12; ++y)
        for (int x = -12; x <= 12; ++x)
            ++pixels[image.pixel(centre + QPoint(x, y))];
    const Theme theme = Theme::of(ColourScheme::Light);
    EXPECT_GT(pixels[theme.negative.rgb()], 5);
    EXPECT_GT(pixels[theme.positive.rgb()], 5 * pixels[theme.negative.rgb()]);
    std::ranges::reverse(contents.points);
    EXPECT_EQ(Figure(contents, figure.options()).image(1), image);
}

TEST(Words, NamesWithACommonStartShortenApart) {
    const QFontMetricsF metrics(Theme::of(ColourScheme::Light).font());
    for (const QStringList& names :
         QList<QStringList>{{"patients after treatment A", "patients after treatment B"},
                            {"measurement_2024_left_side", "measurement_2024_right_side"},
                            {"a very long name", "a very long name and more"}}) {
        for (int width = 50; width < 250; width += 7) {
            const QString first = elidedApart(names[0], names, metrics, width);
            const QString second = elidedApart(names[1], names, metrics, width);
            EXPECT_NE(first, second);
            EXPECT_LE(std::max(metrics.horizontalAdvance(first), metrics.horizontalAdvance(second)),
                      width + 1);
        }
        EXPECT_EQ(elidedApart(names[0], names, metrics, 1000), names[0]);
    }
}

} // namespace
} // namespace separatrix::app
