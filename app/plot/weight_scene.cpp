#include "plot/weight_scene.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

constexpr std::size_t mostConstraints = 40;
constexpr std::size_t mostPathDots = 500;

/// The story's own lines, the best line where the maximum margin is not, and any other that is on show.
std::vector<Method> dottedMethods(const Presentation& presentation, bool overlapping) {
    std::vector<Method> methods;
    for (const MethodStyle& style : methodStyles()) {
        // The search's path shows where its own lines are.
        const bool usual = style.group != MethodStyle::Group::Course &&
                           !(style.group == MethodStyle::Group::Search && infoOf(style.method).usesSearch);
        const bool best = overlapping && style.method == Method::FewestErrors;
        if (!infoOf(style.method).bends && (usual || best || presentation.shows(style.method)))
            methods.push_back(style.method);
    }
    return methods;
}

/// The counts of an error map, in at most ten shades of equal width.
class ErrorShades {
public:
    explicit ErrorShades(const WeightPicture& picture) {
        constexpr std::uint32_t mostShades = 10;
        const auto [least, most] = std::ranges::minmax(picture.errors->errors);
        // The exact polygon covers the allowed lines, so those cells leave no ragged edge.
        first_ = std::max(least, picture.allowedLines ? static_cast<std::uint32_t>(picture.allowed) + 1 : 0);
        last_ = std::max(most, first_);
        width_ = (last_ - first_) / mostShades + 1;
    }

    std::uint32_t count() const { return of(last_) + 1; }
    std::uint32_t of(std::uint32_t errors) const { return (std::max(errors, first_) - first_) / width_; }
    std::uint32_t from(std::uint32_t shade) const { return first_ + shade * width_; }
    std::uint32_t to(std::uint32_t shade) const { return std::min(from(shade + 1) - 1, last_); }
    QColor colour(std::uint32_t shade, const Theme& theme) const {
        const double depth = 0.06 + 0.4 * shade / std::max(count() - 1, 1U);
        return mixed(theme.paper, theme.muted, theme.scheme == ColourScheme::Dark ? depth * 0.75 : depth);
    }

private:
    std::uint32_t first_;
    std::uint32_t last_;
    std::uint32_t width_;
};

Fill goodLinesFill(const Theme& theme) {
    return {mixed(theme.paper, theme.green, theme.scheme == ColourScheme::Greyscale ? 0 : 0.38)};
}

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
    Request request = requestFor(contents, {Product::Weights, Product::Search, Product::OwnLine});
    request.weightWindow = window;
    for (const Method method : dottedMethods(contents.presentation, true))
        request.needs.insert(MethodNeed{method, Aspect::Line});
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

QList<Key> WeightScene::keys(const Scene& scene, const Theme& theme) {
    if (!scene.analysis->weights)
        return {};
    const WeightPicture& picture = *scene.analysis->weights;
    if (!picture.errors)
        return {{.name = tr("Weight space"), .absence = picture.errors.why()}};
    QList<Key> keys;
    const QString good = Wording::atMost(picture.allowed);
    if (picture.allowedLines)
        keys.append({goodLinesFill(theme), good});
    else
        keys.append({.name = good, .absence = picture.allowedLines.why()});
    const ErrorShades shades(picture);
    for (std::uint32_t shade = 0; shade < shades.count(); ++shade)
        keys.append(
            {Fill{shades.colour(shade, theme)}, Wording::errorRange(shades.from(shade), shades.to(shade))});
    if (picture.equalMargins)
        keys.append({Stroke{theme.teal, 3}, tr("Equal mean margins")});
    if (scene.searchStep())
        keys.append({Stroke{theme.yellow, 4, Dash::Dots}, tr("The search’s path")});
    return keys;
}

void WeightScene::paint(Canvas& canvas, const Scene& scene) {
    if (!scene.analysis->weights || !scene.analysis->weights->errors)
        return;
    const WeightPicture& picture = *scene.analysis->weights;
    const Theme& theme = canvas.theme();
    paintErrors(canvas, picture);
    paintConstraints(canvas, scene, picture.window.space);
    if (picture.allowedLines) {
        const Stroke edge{theme.scheme == ColourScheme::Greyscale ? theme.ink : theme.green, 2.2};
        canvas.fill(*picture.allowedLines, goodLinesFill(theme));
        for (Polygon polygon : *picture.allowedLines) {
            keepLabelsOff(canvas, polygon);
            polygon.push_back(polygon.front());
            // With errors allowed the shape comes in pieces, whose cuts are no edges.
            if (picture.allowed == 0)
                canvas.draw(polygon, edge);
        }
    }
    if (picture.equalMargins)
        for (const Segment& segment : *picture.equalMargins)
            canvas.draw(segment, {theme.teal, 3});
    paintPath(canvas, scene, picture.window.space);
    paintMethods(canvas, scene, picture.window.space);
}

void WeightScene::paintErrors(Canvas& canvas, const WeightPicture& picture) {
    const ErrorMap& map = *picture.errors;
    const ErrorShades shades(picture);
    std::vector<std::vector<Rect>> runs(shades.count());
    const auto xOf = [&](int column) { return map.window.x0 + map.window.width() * column / map.columns; };
    const auto yOf = [&](int row) { return map.window.y0 + map.window.height() * row / map.rows; };
    for (int row = 0; row < map.rows; ++row) {
        const auto cells =
            std::span(map.errors).subspan(static_cast<std::size_t>(row) * map.columns, map.columns);
        for (int from = 0, to = 0; from < map.columns; from = to) {
            while (to < map.columns && shades.of(cells[to]) == shades.of(cells[from]))
                ++to;
            runs[shades.of(cells[from])].push_back({xOf(from), xOf(to), yOf(row), yOf(row + 1)});
        }
    }
    for (std::uint32_t shade = 0; shade < runs.size(); ++shade)
        canvas.fill(runs[shade], shades.colour(shade, canvas.theme()));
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
    const std::optional<std::size_t> step = scene.searchStep();
    if (!step)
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
}

void WeightScene::paintMethods(Canvas& canvas, const Scene& scene, const WeightSpace& space) {
    const Theme& theme = canvas.theme();
    for (const Method method :
         dottedMethods(scene.presentation(), !scene.analysis->lines[Method::MaxMargin])) {
        const Outcome<RatedLine>& rated = scene.analysis->lines[method];
        if (const std::optional<Point> at = rated ? space.weightsOf(rated->line) : std::nullopt) {
            const QColor colour = theme.strokeOf(method).colour;
            canvas.circle(*at, 4.5, {theme.paper, 1.5}, colour);
            canvas.keepClear(*at, 6);
            canvas.label(*at, 8, layerTitle(method), colour);
        }
    }

    const std::optional<Line> own = lineThrough(ownLineOf(scene.contents.setup));
    if (const std::optional<Point> at =
            own && scene.shows(Overlay::OwnLine) ? space.weightsOf(*own) : std::nullopt) {
        const QColor colour = theme.ownStroke().colour;
        canvas.handle(*at, colour);
        QString text = layerTitle(Overlay::OwnLine);
        if (scene.analysis->ownLine)
            text = Wording::listed({text, Wording::errors(scene.analysis->ownLine->training)});
        canvas.label(*at, 12, text, colour);
    }
}

} // namespace separatrix::app
