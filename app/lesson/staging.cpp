#include "lesson/staging.h"

#include "document/draft.h"
#include "document/samples.h"

namespace separatrix::app {

Presentation presentationFor(const LessonPage& page, Presentation presentation) {
    presentation.layers = page.layers;
    presentation.chosen = Method::MeanDistance;
    presentation.view.reset();
    presentation.stopAtGreen = page.motion == LessonPage::Motion::ToGreen;
    presentation.step = page.motion == LessonPage::Motion::Finished ? std::optional(finalStep) : std::nullopt;
    return presentation;
}

bool needsExample(const LessonPage& page, const Analysis& analysis) {
    const Outcome<Score>& score = analysis.scores[Method::MeanDistance];
    return page.needsFailure && !(analysis.lines[Method::MaxMargin] && score && score->errors() > 0);
}

Contents failureExample() {
    return generatedContents(sampleRecipe(Shape::Outlier));
}

SearchSettings searchFor(const LessonPage& page, const Analysis& analysis) {
    if (page.turnsAboutMidpoint && analysis.equalMarginPivot)
        return {.kind = SearchKind::Turn, .pivot = *analysis.equalMarginPivot};
    return {};
}

LessonMarker markerFor(const LessonPage& page, const Analysis& analysis, const QList<Point>& own) {
    const Setup& setup = analysis.request.setup;
    const auto onGrid = [&](Point p) { return snapped(p, gridStepOf(setup)); };
    const Outcome<Search>& search = analysis.search;
    if (!search || search->zeroError.size() < 2)
        return own.empty() ? LessonMarker{0, onGrid(setup.frame.centre())} : LessonMarker{};

    if (!own.empty() && !page.layers.contains(Overlay::Search))
        return {};

    const Line green = search->steps[*search->green()].line;
    const Line brown = search->steps[*search->brown()].line;
    const auto disputed = [&](Point p) {
        return classify(analysis.data, green, p) != classify(analysis.data, brown, p);
    };
    if (const auto found = std::ranges::find_if(own, disputed); found != own.end())
        return {found - own.begin()};
    const Polygon wedge = std::ranges::max({clipPolygon(positiveSide(green, setup.frame), brown.flipped()),
                                            clipPolygon(positiveSide(brown, setup.frame), green.flipped())},
                                           {}, area);
    Point middle = setup.frame.centre();
    for (const Point corner : wedge)
        middle = middle + (corner - setup.frame.centre()) * (1 / static_cast<double>(wedge.size()));
    return {own.size(), disputed(onGrid(middle)) ? onGrid(middle) : middle};
}

} // namespace separatrix::app
