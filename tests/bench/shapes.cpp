#include "shapes.h"

namespace separatrix::test {

Points cloudsApart(double distance, std::size_t count) {
    Dice dice(1);
    Points points;
    for (std::size_t i = 0; i < count; ++i)
        points.push_back(i % 2 == 0
                             ? LabelledPoint{dice.gaussian() + Point{0.8, -0.6} * distance, Label::Positive}
                             : LabelledPoint{dice.gaussian(), Label::Negative});
    return points;
}

std::vector<BenchShape> benchShapes() {
    // Half a million points reach some five deviations from their centre.
    std::vector<BenchShape> shapes{{"separable", std::bind_front(cloudsApart, 12)}};
    for (const Cloud cloud : allClouds)
        shapes.push_back(
            {std::string(nameOf(cloud)), [cloud](std::size_t count) { return cloudOf(cloud, count); }});
    return shapes;
}

} // namespace separatrix::test
