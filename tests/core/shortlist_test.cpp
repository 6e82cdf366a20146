#include "fewest/shortlist.h"
#include "oracle.h"

#include <separatrix/fewest_errors.h>
#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/rating.h>
#include <separatrix/region.h>

namespace separatrix::test {
namespace {

constexpr std::size_t manyPoints = 40'000;

std::size_t errorsOf(const Line& line, std::span<const LabelledPoint> points) {
    return static_cast<std::size_t>(std::ranges::count_if(points, [&](const LabelledPoint& point) {
        return signOf(point.label) * line.valueAt(point.at) <= 0;
    }));
}

/// Two clouds far apart, and a stray of each class in the heart of the other.
Points cloudsWithStrays() {
    Dice dice(3);
    Points points{{{0, 0}, Label::Positive}, {{14, 9}, Label::Negative}};
    while (points.size() < manyPoints) {
        points.push_back({dice.gaussian() + Point{14, 9}, Label::Positive});
        points.push_back({dice.gaussian(), Label::Negative});
    }
    return points;
}

/// Two slabs either side of a narrow, slanting gap, and one stray.
Points slabsWithStray() {
    Dice dice(4);
    Points points{{{0.5, -0.5}, Label::Positive}};
    while (points.size() < manyPoints)
        if (const Point p = dice.in({-1, 1, -1, 1}); std::abs(p.y - 0.3 * p.x) > 0.2)
            points.push_back({p, p.y > 0.3 * p.x ? Label::Positive : Label::Negative});
    return points;
}

std::vector<Points> shortenedSets() {
    const Points clouds = cloudOf(Cloud::TwoClouds, manyPoints);
    Points typed = clouds;
    for (LabelledPoint& point : typed)
        point.at = {std::round(point.at.x * 10) / 10, std::round(point.at.y * 10) / 10};
    return {clouds,
            transformed(clouds, {1e-3, -250}, {7, 1e6}),
            typed,
            cloudOf(Cloud::LongThin, manyPoints),
            cloudsWithStrays(),
            slabsWithStray()};
}

TEST(Shortlist, CountsEveryGoodLineExactlyAndMakesNoOtherSeemGood) {
    for (const Points& points : shortenedSets()) {
        const Dataset data(points);
        const std::optional<Shortlist> made = shortlistOf(data.details());
        ASSERT_TRUE(made) << points.front().at;
        const Shortlist& shortlist = *made;
        const FewestErrors best = *fewestErrors(data);
        EXPECT_GE(shortlist.level, defaultAllowance(best.errors));

        Dice dice(1);
        const Point spread = data.deviations();
        const Point middle = nearestOn(data, *best.line, data.details().betweenCentroids());
        const Point normal = unit(multiplied(normalOf(*best.line), spread));
        int good = 0;
        int fenced = 0;
        for (int trial = 0; trial < 400; ++trial) {
            // A slanting cloud is a thousand times thinner than its deviations.
            const double reach = std::pow(10, dice.between(-5.5, 0.5));
            const Line line = lineWithNormal(divided(normal + dice.gaussian() * reach, spread),
                                             middle + multiplied(dice.gaussian(), spread) * reach);
            const std::size_t errors = errorsOf(line, points);
            if (errorsOf(line, shortlist.fences) > 0) {
                EXPECT_GT(errors, shortlist.level);
                ++fenced;
            } else {
                EXPECT_EQ(errorsOf(line, shortlist.points) + shortlist.settledErrors, errors);
                good += errors <= shortlist.level ? 1 : 0;
            }
        }
        EXPECT_GT(good, 10);
        EXPECT_GT(fenced, 10);
    }
}

TEST(Shortlist, ChangesNoAnswer) {
    for (const Points& points : shortenedSets()) {
        const Dataset data(points);
        const FewestErrors best = *fewestErrors(data);
        const RatedLine rated = rate(data, *best.line);
        EXPECT_EQ(rated.errors, best.errors);
        EXPECT_NEAR(rated.clearance, best.margin, 1e-5 * best.margin);

        // A level past the shortlist's makes the search take all the points.
        const std::size_t allowed = defaultAllowance(best.errors);
        const std::size_t beyond = shortlistOf(data.details()).value().level + 1;
        const Rect frame = defaultFrame(points);
        const auto brief = errorBands(data, std::array{best.errors, allowed}, frame);
        const auto whole = errorBands(data, std::array{best.errors, allowed, beyond}, frame);
        for (std::size_t i = 0; i < brief->size(); ++i)
            EXPECT_NEAR(totalArea((*brief)[i].polygons), totalArea((*whole)[i].polygons),
                        1e-8 * frame.width() * frame.height());

        const auto fans = equalMarginFans(data, allowed);
        const Point pivot = *equalMarginPivot(data);
        for (double degrees = 0.37; degrees < 180; degrees += 1.5) {
            const auto holds = [degrees](const Fan& fan) {
                return std::fmod(degrees - fan.fromDegrees + 180, 180) < fan.toDegrees - fan.fromDegrees;
            };
            const std::size_t errors = errorsOf(lineWithNormal(leftOf(directionAt(degrees)), pivot), points);
            EXPECT_EQ(fans && std::ranges::any_of(*fans, holds),
                      std::min(errors, points.size() - errors) <= allowed)
                << degrees;
        }
    }
}

TEST(Shortlist, TheWidestLineRespectsPointsThatWereLeftOut) {
    for (Points points : {cloudsWithStrays(), slabsWithStray()}) {
        const FewestErrors best = *fewestErrors(Dataset(points));
        std::erase_if(points, [&](const LabelledPoint& point) {
            return errorsOf(*best.line, {&point, 1}) > 0;
        });
        EXPECT_NEAR(best.margin, maxMargin(Dataset(points))->margin, 1e-9);
    }
}

} // namespace
} // namespace separatrix::test
