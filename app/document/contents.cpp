#include "document/contents.h"

#include <QStringList>

namespace separatrix::app {

std::optional<Label> bugNamed(const QString& name) {
    static const QStringList beetles{"beetle", "beetles", "жук", "жуки"};
    static const QStringList caterpillars{"caterpillar", "caterpillars", "гусеница", "гусеницы"};
    if (beetles.contains(name.trimmed(), Qt::CaseInsensitive))
        return Label::Positive;
    if (caterpillars.contains(name.trimmed(), Qt::CaseInsensitive))
        return Label::Negative;
    return std::nullopt;
}

std::optional<Label> beetleSideOf(const Names& names) {
    const std::optional<Label> bug = bugNamed(names.positive);
    return bug && bugNamed(names.negative) == opposite(*bug) ? bug : std::nullopt;
}

QString bugArtName(Label label, Label beetles) {
    return QString(beetles == Label::Positive ? "" : "swapped-") +
           (label == beetles ? "beetle" : "caterpillar");
}

bool areBugs(const Names& names) {
    return beetleSideOf(names) == Label::Positive;
}

Contents contentsOf(PointList points, Names names) {
    Contents contents{.points = std::move(points)};
    contents.setup.names = std::move(names);
    contents.setup.frame = defaultFrame(spanOf(contents.points));
    return contents;
}

GridStep gridStepOf(const Setup& setup) {
    if (setup.gridStep && isValidGridStep(setup.frame, *setup.gridStep))
        return *setup.gridStep;
    return defaultGridStep(setup.frame);
}

Segment ownLineOf(const Setup& setup) {
    const Point reach{setup.frame.width() * 0.4, 0};
    return setup.ownLine.value_or(Segment{setup.frame.centre() - reach, setup.frame.centre() + reach});
}

} // namespace separatrix::app
