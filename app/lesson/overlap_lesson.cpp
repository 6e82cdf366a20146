#include "document/samples.h"
#include "lesson/script.h"

namespace separatrix::app {
namespace {

class OverlapLesson {
    Q_DECLARE_TR_FUNCTIONS(OverlapLesson)

public:
    static Pages pagesFor(const Contents& work);
};

Pages OverlapLesson::pagesFor(const Contents& work) {
    using enum Overlay;
    using enum Method;
    Script script(work);
    const bool suits = script.hasBothClasses() && !script.isSeparable();
    if (!suits)
        script.useExample(sampleNamed("iris")->contents(),
                          tr("These are real flowers: two species of iris, placed by the size of a petal. A "
                             "small number counts the flowers on one spot. The two-coloured spot marked "
                             "“1+2” holds 1 versicolor and 2 virginica."));
    const Point disputed =
        reconnoitre(script.picture(), suits ? work.setup.markers : QList<Point>()).disputed;

    script.add(tr("Real classes overlap"),
               {tr("Here are {positives} and {negatives}. Where the classes meet, they mix. Any line leaves "
                   "some points on the wrong side, and each of those is an error.")},
               {}, tr("Turn on Layers → Your own line, and drag its handles. How few errors can you make?"));
    script.add(tr("The fewest errors"),
               {tr("Of all possible lines, none does better than {fewest}. Here is one of the best: "
                   "{line:fewest-errors}."),
                Script::redRings(), tr("Such points belong to the data, so we keep them.")},
               {FewestErrors});
    Page& many = script.add(tr("Many lines are about as good"),
                            {tr("Another sample would give a slightly different count, so an error or two "
                                "more proves nothing. Call a line good if it makes at most {allowed}. We "
                                "turn a line about a fixed point, marked ⊕, and meet {search-lines} like "
                                "that, from green to brown. Red rings mark the errors of the latest one.")},
                            {Search});
    many.setup.search = sparseSearch(script.picture(), SearchKind::Turn);
    many.animation = Animation::WholeSearch;
    script.add(
        tr("Where the good lines run"),
        {tr("Let the line shift as well as turn, and the good lines fill these bands. The innermost band "
            "holds the lines with the fewest errors. Outside the bands, all good lines give the same "
            "answer.")},
        {ErrorBands});
    pointAt(
        script.add(tr("Whose class depends on the choice?"),
                   {tr("Take a newcomer at {marker}. The best line that calls it “{positive}” makes "
                       "{price-positive}, and the best that calls it “{negative}” makes {price-negative}. "
                       "Inside the bands both are good, so the data cannot settle its class.")},
                   {ErrorBands}, tr("Drag the “?” out of the bands, and watch one answer grow costly.")),
        disputed);
    script.addSoftMargin();
    pointAt(
        script.add(
            tr("Logistic regression: how sure?"),
            {tr("This method gives every place a probability for each class, chosen to make the known points "
                "as likely as it can. On its line the chances are even, and the deeper the colour, the surer "
                "it is. It makes {errors:logistic}, and gives our newcomer {probability:logistic} for "
                "“{positive}”. That is only this method’s opinion: we saw good lines give the newcomer "
                "either class, and the one with the fewest errors may disagree.")},
            {ClassColours, MarkerClasses, Logistic},
            tr("Drag the newcomer away from the line, and watch the probability.")),
        disputed);
    script
        .add(tr("What to take away"),
             {tr("On real data no line is perfect, and many are about equally good. A method picks one line, "
                 "as logistic regression does here, but that does not make the others wrong. Trust the "
                 "answer outside the bands, and inside them say that you are not sure.")},
             {ErrorBands, Logistic})
        .setup.notes = {{disputed, {}, tr("not sure")}};
    return script.pages();
}

} // namespace

Pages overlapLesson(const Contents& work) {
    return OverlapLesson::pagesFor(work);
}

} // namespace separatrix::app
