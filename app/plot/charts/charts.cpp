#include "plot/charts/charts.h"

#include "language/wording.h"

namespace separatrix::app {

ChartSpec Charts::ofSearch(const Outcome<Search>& search, const Theme& theme) {
    using Series = ChartSpec::Series;
    if (!search)
        return {.message = Wording::shortReason(search.why())};
    const std::vector<SearchStep>& steps = search->steps;
    ChartSpec spec{.xLabel = tr("step %1"),
                   .xFrom = 0.5,
                   .xTo = static_cast<double>(steps.size()) + 0.5,
                   .wholeX = true};
    Series errors{tr("errors (Q)"), {theme.ink, 1.5}, Series::Shape::Steps};
    Series gaps{tr("margin gap"), {theme.teal, 1.5, Dash::Short}, Series::Shape::Line, true};
    // About one for every two pixels. Each shows the least of its steps, since the dips are what matter.
    const std::size_t columns = std::min<std::size_t>(steps.size(), 250);
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * steps.size() / columns;
        const std::size_t end = (column + 1) * steps.size() / columns;
        const auto part = std::span(steps).subspan(first, end - first);
        const auto fewest = std::ranges::min_element(part, {}, &SearchStep::errors);
        const double middle = static_cast<double>(first + end + 1) / 2;
        errors.points << QPointF(middle, fewest->errors);
        gaps.points << QPointF(middle, std::ranges::min(part, {}, &SearchStep::marginGap).marginGap);
        const QColor colour = theme.searchStroke(search->shadeOf(first + (fewest - part.begin())), 1).colour;
        if (spec.strip.empty() || spec.strip.back().colour != colour)
            spec.strip.append({static_cast<double>(first) + 0.5, 0, colour});
        spec.strip.back().to = static_cast<double>(end) + 0.5;
    }
    spec.series = {errors, gaps};
    return spec;
}

ChartCursor Charts::atStep(const Outcome<Search>& search, std::optional<std::size_t> step) {
    if (!step)
        return {.veilsRest = true};
    return {static_cast<double>(*step) + 1, Wording::step(*step, *search), *step < search->last()};
}

ChartSpec Charts::ofErrorCurve(const Scene& scene, const Theme& theme) {
    using Series = ChartSpec::Series;
    const Presentation& shown = scene.presentation();
    const Outcome<ErrorCurve>& curve = scene.analysis->errorCurves[shown.chosen];
    if (!shown.sweptParameter())
        return {.message = tr("Choose a method that has a slider.")};
    if (!curve)
        return {.message =
                    curve.computed() ? Wording::shortReason(curve.why()) : Wording::reason(curve.why())};
    const Parameter& parameter = infoOf(shown.chosen).parameters[*shown.sweptParameter()];
    // A hint begins with what the parameter is.
    const QString meaning =
        styleOf(shown.chosen).parameterHint(*shown.sweptParameter()).section(':', 0, 0).remove('.');
    ChartSpec spec{.xTitle =
                       QStringLiteral("%1: %2%3")
                           .arg(QString::fromUtf8(parameter.name), meaning.left(1).toLower(), meaning.mid(1)),
                   .logarithmic = parameter.scale == Parameter::Scale::Logarithmic,
                   .wholeX = parameter.whole,
                   .percentages = true};
    // A little room, so that the end dots are whole.
    spec.xFrom = spec.logarithmic ? curve->steps.front().value / 1.1 : curve->steps.front().value - 0.3;
    spec.xTo = spec.logarithmic ? curve->steps.back().value * 1.1 : curve->steps.back().value + 0.3;
    Series training{tr("training errors"), {theme.muted, 2, Dash::Short}, Series::Shape::Dotted};
    Series heldOut{curve->crossValidated ? tr("held-out errors") : tr("test errors"),
                   {theme.error, 2.5},
                   Series::Shape::Dotted};
    for (const ErrorCurve::Step& step : curve->steps) {
        training.points << QPointF(step.value, 100 * step.training);
        heldOut.points << QPointF(step.value, 100 * step.heldOut);
    }
    spec.series = {training, heldOut};
    // Ties can make even the training curve rise.
    if (std::ranges::any_of(curve->steps, &ErrorCurve::Step::hasTies))
        for (Series& series : spec.series)
            series.name = tr("%1 + ties").arg(series.name);
    return spec;
}

ChartCursor Charts::atParameter(const Scene& scene) {
    const Presentation& shown = scene.presentation();
    const std::optional<std::size_t> swept = shown.sweptParameter();
    if (!swept)
        return {};
    return {shown.parameters.argumentsOf(shown.chosen, scene.analysis->data)[*swept],
            scene.settingsOf(shown.chosen)[static_cast<qsizetype>(*swept)]};
}

} // namespace separatrix::app
