#include "geometry/vectors.h"
#include "support/random.h"

#include <separatrix/dataset.h>
#include <separatrix/frame.h>
#include <separatrix/samples.h>

namespace separatrix {
namespace {

std::vector<LabelledPoint> twoClasses(std::initializer_list<Point> positive,
                                      std::initializer_list<Point> negative) {
    std::vector<LabelledPoint> points;
    for (const Point p : positive)
        points.push_back({p, Label::Positive});
    for (const Point p : negative)
        points.push_back({p, Label::Negative});
    return points;
}

/// Draws the points of one recipe.
class Sampler {
public:
    explicit Sampler(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

    /// Point `index` of the `count` in its class.
    Point draw(Label label, std::size_t index, std::size_t count) {
        const bool positive = label == Label::Positive;
        const double side = positive ? 1 : -1;
        double along = (static_cast<double>(index) + 0.5) / static_cast<double>(count);
        switch (recipe_.shape) {
        case Shape::NarrowGap:
            return besideGap({50, 46}, Point{0.6, -0.8} * side, 1, along,
                             index % 4 == (positive ? 0 : 2) ? 1 : 11);
        case Shape::VerticalGap:
            return besideGap({50, 42}, {side, 0}, 5, 0.15 + 0.7 * along, index % 3 == 0 ? 2 : 17);
        case Shape::Outlier:
            // A far-off few pull their class's mean away from its members beside the gap.
            if (positive && index % 8 == 3)
                return scatter({84, 18}, 1);
            return besideGap({28, 42}, Point{0.96, -0.28} * side, 1.5, 0.2 + 0.6 * along,
                             index % 2 == 0 ? 2 : 8);
        case Shape::Overlap:
            return spiral(Point{50, 40} + Point{12, -5} * side, 23, along, index);
        case Shape::UnequalSpread:
            return positive ? spiral({67, 45}, 13, along, index) : spiral({45, 45}, 33, along, index);
        case Shape::ClosedBoundary:
            // The outer class needs most of its weight at the centre, or the inner one wins everywhere.
            if (positive || index % 3 == 1)
                return scatter(Point{50, 50} + aroundCircle(along) * (positive ? 22.5 : 47), 0.6);
            // The two in three that are left close ranks, to be evenly spaced.
            along += (index % 3 == 0 ? 0.25 : -0.25) / static_cast<double>(count);
            return scatter(Point{50, 50} + aroundCircle(along) * 7.5, 0.3);
        case Shape::Xor:
            return spiral(Point{50, 50} + Point{22, 22 * side} * (index % 2 == 0 ? 1 : -1), 12, along,
                          index / 2);
        case Shape::Clouds:
            return positive ? scatter({58, 44}, 7) : scatter({44, 54}, 10.5);
        case Shape::Moons:
            return scatter(Point{50, 50} + (Point{10, 5} + aroundCircle(along / 2) * 21) * side, 6.2);
        case Shape::Spirals: {
            // The root spaces the points evenly along an arm, which makes a turn and a half.
            const double out = std::sqrt(0.01 + 0.99 * along);
            return scatter(Point{50, 50} + aroundCircle(std::fmod(1.5 * out, 1.0)) * (42 * out * side), 1.6);
        }
        }
        throw std::invalid_argument("separatrix: unknown shape");
    }

private:
    Point scatter(Point centre, double deviation) {
        const Point offset{random_.gaussian(), random_.gaussian()};
        return centre + offset * (deviation * recipe_.noise);
    }

    /// A disc filled as a sunflower is, so that few bugs hide one another.
    Point spiral(Point centre, double radius, double along, std::size_t index) {
        const double turns = std::fmod(static_cast<double>(index) * std::numbers::phi, 1.0);
        return scatter(centre + aroundCircle(turns) * (radius * recipe_.noise * std::sqrt(along)),
                       radius / 14);
    }

    /// At least `clearance` from the line through `middle`, on the side of the unit vector `away`.
    Point besideGap(Point middle, Point away, double clearance, double along, double depth) {
        const double distance = clearance + recipe_.noise * depth * random_.between(0.3, 1.6);
        const double position = 72 * (along - 0.5) + recipe_.noise * random_.between(-2, 2);
        return middle + away * distance + leftOf(away) * position;
    }

    /// The unit vector a fraction of a turn round, by Taylor's series, which rounds alike everywhere.
    static Point aroundCircle(double fraction) {
        const double angle = 2 * std::numbers::pi * (fraction - 0.5);
        Point sum;
        Point term{1, 0};
        for (int order = 1; order < 24; ++order) {
            sum = sum + term;
            term = leftOf(term) * (angle / order);
        }
        return sum;
    }

    Recipe recipe_;
    Random random_;
};

} // namespace

std::vector<LabelledPoint> tenBugs() {
    return twoClasses({{20, 30}, {25, 30}, {40, 40}, {30, 40}, {40, 30}},
                      {{10, 50}, {20, 60}, {15, 70}, {20, 50}, {7, 35}});
}

std::vector<LabelledPoint> tenBugsNarrow() {
    std::vector<LabelledPoint> points = tenBugs();
    points[3].at = {30, 45};
    points[8].at = {20, 45};
    return points;
}

std::vector<LabelledPoint> generate(const Recipe& recipe) {
    if (recipe.count < 2 || recipe.count > maxPoints)
        throw std::invalid_argument("separatrix: a sample has from 2 to 2,000,000 points");
    if (!(recipe.noise >= 0 && recipe.noise <= 10))
        throw std::invalid_argument("separatrix: a sample's noise is from 0 to 10");
    // Larger sets get more decimals, or they would pile up on a lattice.
    const double precision = recipe.count <= 200 ? 0.1 : recipe.count <= 20'000 ? 0.01 : 0.0001;
    Sampler sampler(recipe);
    std::vector<LabelledPoint> points;
    points.reserve(recipe.count);
    for (const Label label : {Label::Positive, Label::Negative}) {
        const std::size_t count = (recipe.count + (label == Label::Positive ? 1 : 0)) / 2;
        for (std::size_t index = 0; index < count; ++index) {
            const Point p = sampler.draw(label, index, count);
            points.push_back({{snapTo(p.x, precision), snapTo(p.y, precision)}, label});
        }
    }
    return points;
}

Recipe sampleRecipe(Shape shape) {
    switch (shape) {
    case Shape::NarrowGap:
        return {shape, 20};
    case Shape::VerticalGap:
    case Shape::Outlier:
        return {shape, 16};
    case Shape::ClosedBoundary:
    case Shape::Xor:
        return {shape, 24};
    case Shape::UnequalSpread:
        return {shape, 26};
    case Shape::Overlap:
        return {shape, 36};
    case Shape::Clouds:
        return {shape, 10'000};
    case Shape::Moons:
    case Shape::Spirals:
        return {shape, 200};
    }
    throw std::invalid_argument("separatrix: unknown shape");
}

} // namespace separatrix
