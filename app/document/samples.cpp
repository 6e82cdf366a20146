#include "document/samples.h"

#include <separatrix/real_data.h>

#include <QCoreApplication>

namespace separatrix::app {
namespace {

Contents contentsOfVector(const std::vector<LabelledPoint>& points, Names names = {}) {
    return contentsOf(PointList(points.begin(), points.end()), std::move(names));
}

Contents iris() {
    return contentsOfVector(irisPetals(), {"versicolor", "virginica", "petal length, cm", "petal width, cm"});
}

Contents wisconsin() {
    return contentsOfVector(breastCancer(), {"benign", "malignant", "mean radius", "mean texture"});
}

template <std::vector<LabelledPoint> (*Bugs)()>
Contents withDisputedMarker() {
    Contents contents = contentsOfVector(Bugs());
    contents.setup.markers = {{40, 70}};
    return contents;
}

} // namespace

QString Sample::title() const {
    return QCoreApplication::translate("Samples", sourceTitle);
}

QString Sample::lesson() const {
    return QCoreApplication::translate("Samples", sourceLesson);
}

Contents Sample::contents() const {
    if (const Shape* shape = std::get_if<Shape>(&source))
        return generatedContents(sampleRecipe(*shape));
    return std::get<Contents (*)()>(source)();
}

Contents generatedContents(const Recipe& recipe) {
    return contentsOfVector(generate(recipe));
}

std::span<const Sample> samples() {
    static constexpr auto list = std::to_array<Sample>({
        {"ten-bugs", QT_TRANSLATE_NOOP("Samples", "Ten bugs"),
         QT_TRANSLATE_NOOP("Samples", "Many lines separate them, and they disagree about the “?”."),
         withDisputedMarker<tenBugs>},
        {"ten-bugs-narrow", QT_TRANSLATE_NOOP("Samples", "Ten bugs, closer together"),
         QT_TRANSLATE_NOOP("Samples", "Two bugs have moved into the gap, so fewer lines fit."),
         withDisputedMarker<tenBugsNarrow>},
        {"narrow-gap", QT_TRANSLATE_NOOP("Samples", "Narrow gap"),
         QT_TRANSLATE_NOOP("Samples",
                           "Few lines fit, so they nearly agree near the points, and part only far away."),
         Shape::NarrowGap},
        {"vertical-gap", QT_TRANSLATE_NOOP("Samples", "Vertical gap"),
         QT_TRANSLATE_NOOP("Samples", "No line through the origin fits, so the search turns about a pivot."),
         Shape::VerticalGap},
        {"outlier", QT_TRANSLATE_NOOP("Samples", "Outlier"),
         QT_TRANSLATE_NOOP("Samples", "A line separates them, yet least squares and mean distance err."),
         Shape::Outlier},
        {"overlap", QT_TRANSLATE_NOOP("Samples", "Overlap"),
         QT_TRANSLATE_NOOP("Samples", "No line is free of errors, yet many are about equally good."),
         Shape::Overlap},
        {"unequal-spread", QT_TRANSLATE_NOOP("Samples", "Unequal spread"),
         QT_TRANSLATE_NOOP("Samples",
                           "A tight class is nearer on average, so the boundary bulges into the wide one."),
         Shape::UnequalSpread},
        {"closed-boundary", QT_TRANSLATE_NOOP("Samples", "Closed boundary"),
         QT_TRANSLATE_NOOP("Samples", "The mean-distance boundary is a loop that no line can stand for."),
         Shape::ClosedBoundary},
        {"xor", QT_TRANSLATE_NOOP("Samples", "XOR"),
         QT_TRANSLATE_NOOP("Samples", "No line helps, but mean distance finds a boundary in two branches."),
         Shape::Xor},
        {"moons", QT_TRANSLATE_NOOP("Samples", "Moons"),
         QT_TRANSLATE_NOOP("Samples", "The classes hook into each other, so a boundary must bend. How much?"),
         Shape::Moons},
        {"spirals", QT_TRANSLATE_NOOP("Samples", "Spirals"),
         QT_TRANSLATE_NOOP("Samples", "Only a method that looks at near points can follow the arms."),
         Shape::Spirals},
        {"iris", QT_TRANSLATE_NOOP("Samples", "Iris petals"),
         QT_TRANSLATE_NOOP("Samples", "Two species of iris overlap, so no line is perfect. Data: R. A. "
                                      "Fisher, UCI repository, CC BY 4.0."),
         iris},
        {"breast-cancer", QT_TRANSLATE_NOOP("Samples", "Breast cancer"),
         QT_TRANSLATE_NOOP(
             "Samples",
             "Cell nuclei of 569 tumours. Data: Wolberg, Street and Mangasarian, UCI repository, CC BY 4.0."),
         wisconsin},
        {"10000-points", QT_TRANSLATE_NOOP("Samples", "10,000 points"),
         QT_TRANSLATE_NOOP("Samples", "Drag any point: every layer follows."), Shape::Clouds},
    });
    return list;
}

const Sample* sampleNamed(const QString& name) {
    for (const Sample& sample : samples())
        if (name == QLatin1String(sample.name))
            return &sample;
    return nullptr;
}

} // namespace separatrix::app
