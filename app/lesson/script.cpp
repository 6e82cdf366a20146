#include "lesson/script.h"

#include "analysis/calculator.h"
#include "document/draft.h"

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

} // namespace

Script::Script(const Contents& work) : picture_(barePicture(work)) {}

void Script::useExample(const Contents& example) {
    picture_ = barePicture(example);
    isExample_ = announcesExample_ = true;
}

bool Script::hasBothClasses() const {
    return !analyse(picture_, {}).data.incomplete();
}

bool Script::isSeparable() const {
    return analyse(picture_, {}).data.separable();
}

Page& Script::add(const QString& title, const QStringList& sentences, std::initializer_list<LayerId> layers,
                  const QString& prompt) {
    Page page = withPicture({title, sentences.join(' '), prompt}, picture_, isExample_);
    page.presentation.layers = layers;
    for (const LayerId layer : layers)
        if (const Method* method = std::get_if<Method>(&layer))
            page.presentation.chosen = *method;
    if (std::exchange(announcesExample_, false))
        page.text += "\n\n" + tr("These points are an example.");
    return pages_.emplace_back(std::move(page));
}

Reconnaissance reconnoitre(Contents picture, const QList<Point>& markers) {
    if (!analyse(picture, {}).data.separable())
        picture.points = thinned(picture.points);
    const Analysis analysis = analyse(picture, {Product::Search, Product::Fans});
    const bool hasFan = static_cast<bool>(analysis.fans);
    const Outcome<Search>& search = analysis.search;
    const bool throughOrigin = search && search->plan.kind == SearchKind::Slope;
    const auto onGrid = [&](Point p) { return snapped(p, gridStepOf(picture.setup)); };
    const Rect among = boundsOf(spanOf(picture.points)).value_or(picture.setup.frame);
    if (!search || search->accepted.size() < 2)
        return {throughOrigin, hasFan, markers.value(0, onGrid(among.centre()))};

    const Line green = search->steps[*search->green()].line;
    const Line brown = search->steps[*search->brown()].line;
    const auto disputed = [&](Point p) {
        return classify(analysis.data, green, p) != classify(analysis.data, brown, p);
    };
    if (const auto found = std::ranges::find_if(markers, disputed); found != markers.end())
        return {throughOrigin, hasFan, *found};
    const Polygon wedge = std::ranges::max({clipPolygon(positiveSide(green, among), brown.flipped()),
                                            clipPolygon(positiveSide(brown, among), green.flipped())},
                                           {}, area);
    Point middle = among.centre();
    for (const Point corner : wedge)
        middle = middle + (corner - among.centre()) * (1 / static_cast<double>(wedge.size()));
    return {throughOrigin, hasFan, disputed(onGrid(middle)) ? onGrid(middle) : middle};
}

void pointAt(Page& page, Point marker) {
    page.setup.markers = {marker};
    page.marker = 0;
}

} // namespace separatrix::app
