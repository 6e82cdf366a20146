#include "lesson/script.h"

#include "analysis/calculator.h"
#include "document/draft.h"
#include "language/wording.h"

namespace separatrix::app {
namespace {

Contents barePicture(const Contents& contents) {
    Contents picture{contents.points, contents.setup};
    picture.setup.markers.clear();
    picture.setup.notes.clear();
    picture.setup.search = {};
    picture.presentation.freeScales = contents.presentation.freeScales;
    return picture;
}

/// A lesson must open at once, and the fewest errors of many overlapping points take seconds.
PointList thinned(const PointList& points) {
    constexpr qsizetype mostSearched = 20'000;
    PointList kept;
    for (qsizetype i = 0; i < points.size(); i += points.size() / mostSearched + 1)
        kept.append(points[i]);
    return kept;
}

/// A place to which the green and the brown line give different classes: one of `markers` if it can be.
Point disputedPlace(const Contents& picture, const Analysis& analysis, const QList<Point>& markers) {
    const Outcome<Search>& search = analysis.search;
    const auto onGrid = [&](Point p) { return snapped(p, gridStepOf(picture.setup)); };
    const Rect among = boundsOf(spanOf(picture.points)).value_or(picture.setup.frame);
    if (!search || search->accepted.size() < 2)
        return markers.value(0, onGrid(among.centre()));

    const Line green = search->steps[*search->green()].line;
    const Line brown = search->steps[*search->brown()].line;
    const auto disputed = [&](Point p) {
        return classify(analysis.data, green, p) != classify(analysis.data, brown, p);
    };
    if (const auto found = std::ranges::find_if(markers, disputed); found != markers.end())
        return *found;
    const Polygon wedge = std::ranges::max({clipPolygon(positiveSide(green, among), brown.flipped()),
                                            clipPolygon(positiveSide(brown, among), green.flipped())},
                                           {}, area);
    Point middle = among.centre();
    for (const Point corner : wedge)
        middle = middle + (corner - among.centre()) * (1 / static_cast<double>(wedge.size()));
    return disputed(onGrid(middle)) ? onGrid(middle) : middle;
}

} // namespace

Script::Script(const Contents& work) : picture_(barePicture(work)) {
    if (!Wording::swamping(analyse(picture_, {}).data, picture_.setup.names))
        return;
    picture_.setup.metric = Metric::Standardised;
    footnote_ = tr("These axes have very different scales, so we measure each in units of its own spread.");
}

void Script::useExample(const Contents& example, const QString& introduction) {
    picture_ = barePicture(example);
    isExample_ = true;
    introduction_ = introduction;
    footnote_.clear();
}

bool Script::hasBothClasses() const {
    return !analyse(picture_, {}).data.incomplete();
}

bool Script::isSeparable() const {
    return analyse(picture_, {}).data.separable();
}

Page& Script::add(const QString& title, const QStringList& sentences, std::initializer_list<LayerId> layers,
                  const QString& prompt) {
    const QStringList paragraphs{std::exchange(introduction_, {}), sentences.join(' '),
                                 std::exchange(footnote_, {})};
    Page page = withPicture({title, paragraphs.join("\n\n").trimmed(), prompt}, picture_, isExample_);
    page.presentation.layers = layers;
    for (const LayerId layer : layers)
        if (const Method* method = std::get_if<Method>(&layer))
            page.presentation.chosen = *method;
    return pages_.emplace_back(std::move(page));
}

void Script::addSoftMargin() {
    add(tr("Soft margin: a wide street"),
        {tr("Lay a wide street between the classes, and take its middle line. No street is empty here, so "
            "each "
            "point that strays into it or beyond costs a fine, and has a grey ring. The best bargain between "
            "width and fines is {line:soft-margin}, with {errors:soft-margin}.")},
        {Method::SoftMargin});
}

void Script::showOrigin(bool shown) {
    for (Page& page : pages_)
        page.presentation.withOrigin = shown;
}

Reconnaissance reconnoitre(Contents picture, const QList<Point>& markers) {
    if (!analyse(picture, {}).data.separable())
        picture.points = thinned(picture.points);
    const Analysis analysis = analyse(picture, {Product::Search, Product::Fans});
    picture.points = thinned(picture.points);
    const Analysis stages = analyse(picture, {MethodNeed{Method::Approximation, Aspect::Line}});
    Reconnaissance found{.hasApproximation = static_cast<bool>(stages.lines[Method::Approximation]),
                         .hasFan = static_cast<bool>(analysis.fans),
                         .disputed = disputedPlace(picture, analysis, markers),
                         .positiveCentre = stages.data.centroid(Label::Positive),
                         .negativeCentre = stages.data.centroid(Label::Negative)};
    if (const Outcome<Search>& search = analysis.search) {
        const std::size_t green = search->green().value_or(search->fewestErrors);
        found.throughOrigin = search->plan.kind == SearchKind::Slope;
        found.nearMiss = {.kind = search->plan.kind, .start = search->steps[green * 3 / 4].parameter};
    }
    return found;
}

SearchSettings sparseSearch(Contents picture, SearchKind kind) {
    constexpr std::size_t fewestLines = 6;
    SearchSettings settings{.kind = kind};
    picture.points = thinned(picture.points);
    picture.setup.search = settings;
    const Analysis analysis = analyse(picture, {Product::Search});
    const Outcome<Search>& full = analysis.search;
    if (!full || !full->green())
        return settings;
    const SearchPlan& plan = full->plan;
    const bool shifts = kind == SearchKind::SlopeIntercept;
    // Its yellow lines would stay on the plot, so a search that only turns runs from green to brown.
    if (!shifts) {
        settings.start = full->steps[*full->green()].parameter;
        settings.end = full->steps[*full->brown()].parameter;
    }
    for (const double coarseness : {5, 4, 2}) {
        SearchSettings coarse = settings;
        coarse.step = coarseness * plan.sweep.step;
        if (shifts)
            coarse.intercepts = {plan.intercepts.start, coarseness * plan.intercepts.step,
                                 plan.intercepts.end};
        const Outcome<Search> search = runSearch(analysis.data, coarse, full->allowed);
        if (search && search->accepted.size() >= fewestLines)
            return coarse;
    }
    return settings;
}

void pointAt(Page& page, Point marker) {
    page.setup.markers = {marker};
    page.marker = 0;
}

} // namespace separatrix::app
