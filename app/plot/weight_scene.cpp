#include "plot/weight_scene.h"

#include "document/playback.h"
#include "document/wording.h"

namespace separatrix::app {
namespace {

constexpr std::array dottedMethods{Method::EqualMargins,    Method::LeastSquares,  Method::MaxMargin,
                                   Method::NearestCentroid, Method::Approximation, Method::Perceptron};
constexpr std::uint32_t mostShades = 10;
constexpr std::size_t mostConstraints = 40;
constexpr std::size_t mostPathDots = 500;

void keepLabelsOff(Canvas& canvas, const Polygon& polygon) {
    constexpr int bands = 30;
    Rect band = canvas.view();
    for (int i = 0; i < bands; ++i) {
        band.y0 = canvas.view().y0 + canvas.view().height() * i / bands;
        band.y1 = band.y0 + canvas.view().height() / bands;
        if (const std::optional<Rect> part = boundsOf(clipPolygon(polygon, band)))
            canvas.keepClear({canvas.mapping().toPixel({part->x0, part->y1}),
                              canvas.mapping().toPixel({part->x1, part->y0})});
    }
}

} // namespace

Request WeightScene::request(const Contents& contents, const std::optional<WeightWindow>& window) {
    Request request{.points = contents.points, .setup = contents.setup, .weightWindow = window};
    request.needs = {{Product::Weights, Product::Search, Product::OwnLine},
                     {dottedMethods.begin(), dottedMethods.end()}};
    return request;
}

AxesSpec WeightScene::axes(const WeightWindow& window) {
    const WeightSpace& space = window.space;
    QString variable = space.exchanged ? "y" : "x";
    if (space.origin != 0)
        variable =
            QStringLiteral("(%1 %2 %3)")
                .arg(variable, space.origin > 0 ? "−" : "+", Wording::number(std::abs(space.origin), 15));
    const QString form = QStringLiteral("%1 = k·%2 + b").arg(space.exchanged ? "x" : "y", variable);
    return {window.rect, false, tr("slope k of %1").arg(form), tr("intercept b")};
}

void WeightScene::paint(Canvas& canvas, const Scene& scene) {
    if (!scene.analysis->weights)
        return;
    const WeightPicture& picture = *scene.analysis->weights;
    if (!picture.errors)
        return canvas.describe({.name = tr("Weight space"), .absence = picture.errors.why()});
    const Theme& theme = canvas.theme();
    const Fill fill{mixed(theme.paper, theme.green, theme.look == Look::Greyscale ? 0 : 0.28)};
    if (picture.zeroError)
        canvas.describe({fill, "Q = 0", tr("the zero-error lines")});
    else
        canvas.describe({.name = "Q = 0", .absence = picture.zeroError.why()});
    paintErrors(canvas, *picture.errors);
    paintConstraints(canvas, scene, picture.window.space);
    if (picture.zeroError) {
        const Stroke edge{theme.look == Look::Greyscale ? theme.ink : theme.green, 2.2};
        canvas.fill(*picture.zeroError, fill);
        for (Polygon polygon : *picture.zeroError) {
            keepLabelsOff(canvas, polygon);
            polygon.push_back(polygon.front());
            canvas.draw(polygon, edge);
        }
    }
    if (picture.equalMargins) {
        for (const Segment& segment : *picture.equalMargins)
            canvas.draw(segment, {theme.teal, 3});
        canvas.describe({Stroke{theme.teal, 3}, tr("Margin gap 0")});
    }
    paintPath(canvas, scene, picture.window.space);
    paintMethods(canvas, scene, picture.window.space);
}

void WeightScene::paintErrors(Canvas& canvas, const ErrorMap& map) {
    const auto [least, most] = std::ranges::minmax(map.errors);
    // The exact polygon covers Q = 0, so those cells take the first shade and leave no ragged edge.
    const std::uint32_t first = std::max(least, 1U);
    const std::uint32_t band = (std::max(most, first) - first) / mostShades + 1;
    const auto shadeOf = [&](std::uint32_t errors) { return (std::max(errors, first) - first) / band; };

    std::vector<std::vector<Rect>> runs(shadeOf(most) + 1);
    const auto xOf = [&](int column) { return map.window.x0 + map.window.width() * column / map.columns; };
    const auto yOf = [&](int row) { return map.window.y0 + map.window.height() * row / map.rows; };
    for (int row = 0; row < map.rows; ++row) {
        const auto cells =
            std::span(map.errors).subspan(static_cast<std::size_t>(row) * map.columns, map.columns);
        for (int from = 0, to = 0; from < map.columns; from = to) {
            while (to < map.columns && shadeOf(cells[to]) == shadeOf(cells[from]))
                ++to;
            runs[shadeOf(cells[from])].push_back({xOf(from), xOf(to), yOf(row), yOf(row + 1)});
        }
    }
    const Theme& theme = canvas.theme();
    for (std::uint32_t shade = 0; shade < runs.size(); ++shade) {
        const double depth =
            0.06 + 0.4 * shade / static_cast<double>(std::max<std::size_t>(runs.size() - 1, 1));
        const QColor colour =
            mixed(theme.paper, theme.muted, theme.look == Look::Dark ? depth * 0.75 : depth);
        canvas.fill(runs[shade], colour);
        const std::uint32_t from = first + shade * band;
        const std::uint32_t to = std::min(from + band - 1, std::max(most, first));
        canvas.describe({Fill{colour}, from == to ? QStringLiteral("Q = %L1").arg(from)
                                                  : QStringLiteral("Q = %L1…%L2").arg(from).arg(to)});
    }
}

void WeightScene::paintConstraints(Canvas& canvas, const Scene& scene, const WeightSpace& space) {
    const Theme& theme = canvas.theme();
    const Dataset& data = scene.analysis->data;
    if (data.points().size() <= mostConstraints)
        for (const LabelledPoint& point : data.points())
            canvas.draw(space.linesThrough(point.at),
                        {mixed(theme.colourOf(point.label), theme.paper, 0.25), 1.3,
                         point.label == Label::Positive ? Dash::Solid : Dash::Short});
    if (!scene.hoveredPoint)
        return;
    const LabelledPoint& point = scene.contents.points[*scene.hoveredPoint];
    const Line constraint = space.constraintOf(data, point);
    const QColor colour = theme.colourOf(point.label);
    canvas.fill({positiveSide(constraint.flipped(), canvas.view())}, {withAlpha(colour, 0.5), Hatch::Rising});
    canvas.draw(constraint, {colour, 3.5});
    canvas.label(constraint,
                 tr("Lines through %1\nHatched ones get it wrong")
                     .arg(Wording::point(point.at, scene.contents.setup.frame)),
                 colour);
}

void WeightScene::paintPath(Canvas& canvas, const Scene& scene, const WeightSpace& space) {
    const Outcome<Search>& search = scene.analysis->search;
    const std::optional<std::size_t> step = shownStep(scene.contents.presentation, search);
    if (!step || !scene.shows(LayerId::Search))
        return;
    const Theme& theme = canvas.theme();
    const std::size_t stride = search->steps.size() / mostPathDots + 1;
    std::optional<Point> previous;
    for (std::size_t i = *step % stride; i <= *step; i += stride) {
        const std::optional<Point> at = space.weightsOf(search->steps[i].line);
        const QColor colour = theme.searchStroke(search->shadeOf(i), 1).colour;
        if (at && previous && search->plan.kind == SearchKind::Perceptron)
            canvas.draw(Segment{*previous, *at}, {colour, 1.2});
        if (at && search->steps.size() <= 100)
            canvas.keepClear(*at, 4);
        if (at)
            canvas.circle(*at,
                          i == *step                   ? 6.5
                          : search->steps.size() > 100 ? 1.8
                                                       : 3.2,
                          {i == *step ? theme.ink : colour, 1.2}, colour);
        previous = at;
    }
    canvas.describe({Stroke{theme.yellow, 4, Dash::Dots}, tr("The search’s path")});
}

void WeightScene::paintMethods(Canvas& canvas, const Scene& scene, const WeightSpace& space) {
    const Theme& theme = canvas.theme();
    for (const Method method : dottedMethods) {
        const Outcome<RatedLine> rated = scene.analysis->line(method);
        if (const std::optional<Point> at = rated ? space.weightsOf(rated->line) : std::nullopt) {
            const QColor colour = theme.strokeOf(method).colour;
            canvas.circle(*at, 4.5, {theme.paper, 1.5}, colour);
            canvas.keepClear(*at, 6);
            canvas.label(*at, 8, Wording::method(method), colour);
        }
    }

    const std::optional<Line> own = lineThrough(ownLineOf(scene.contents.setup));
    if (const std::optional<Point> at =
            own && scene.shows(LayerId::OwnLine) ? space.weightsOf(*own) : std::nullopt) {
        const QColor colour = theme.ownStroke().colour;
        canvas.handle(*at, colour);
        QString text = infoOf(LayerId::OwnLine).title();
        if (scene.analysis->ownLine)
            text = Wording::listed({text, QStringLiteral("Q = %L1").arg(scene.analysis->ownLine->errors)});
        canvas.label(*at, 12, text, colour);
    }
}

} // namespace separatrix::app
