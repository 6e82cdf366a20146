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
        script.useExample(sampleNamed("iris")->contents());
    const Point disputed =
        reconnoitre(script.picture(), suits ? work.setup.markers : QList<Point>()).disputed;

    script.add(tr("Real classes overlap"),
               {tr("Here are {positives} and {negatives}. Where the classes meet, they mix. Any line leaves "
                   "some points on the wrong side, and each of those is an error. A small number counts the "
                   "points on one spot.")},
               {}, tr("Turn on Layers → Your own line, and drag its handles. How few errors can you make?"));
    script.add(
        tr("The fewest errors"),
        {tr("Of all the lines that there are, none does better than {fewest}. Here is one that does so well: "
            "{line:fewest-errors}. Its errors have rings. They are real measurements, and they stay.")},
        {FewestErrors});
    script
        .add(tr("Many lines are about as good"),
             {tr("Another sample would give a slightly different count, so an error or two more proves "
                 "nothing. Call a line good if it makes at most {allowed}. The search turns one line and "
                 "finds {search-lines} like that, from green to brown.")},
             {Search})
        .animation = Animation::WholeSearch;
    script.add(
        tr("Where the good lines run"),
        {tr("Let the line shift as well as turn, and the good lines fill these bands. The darkest band holds "
            "the lines with the fewest errors. Outside the bands, all good lines give the same answer.")},
        {ErrorBands});
    pointAt(
        script.add(tr("Whose class depends on the choice?"),
                   {tr("Take a newcomer at {marker}. The best line that calls it “{positive}” makes "
                       "{price-positive}, and the best that calls it “{negative}” makes {price-negative}. "
                       "Inside the bands both are good, so the data cannot settle its class.")},
                   {ErrorBands}, tr("Drag the “?” out of the bands, and watch one answer grow costly.")),
        disputed);
    script.add(tr("Soft margin: a wide street"),
               {tr("One way to choose is to lay a wide street between the classes, and take its middle. Each "
                   "point that strays into the street or beyond costs a fine. The best bargain between width "
                   "and fines is {line:soft-margin}, with {errors:soft-margin}. Grey rings mark the points "
                   "that hold it.")},
               {SoftMargin});
    pointAt(
        script.add(
            tr("Logistic regression: how sure?"),
            {tr("Another way gives every place a probability for each class, and makes the known classes as "
                "probable as it can. On its line the chances are even, and they grow surer with distance. It "
                "makes {errors:logistic}, and gives our newcomer {probability:logistic} for “{positive}”.")},
            {ClassColours, MarkerClasses, Logistic},
            tr("Drag the newcomer away from the line, and watch the probability.")),
        disputed);
    script.add(tr("What to take away"),
               {tr("On real data no line is perfect, and many are about equally good. Each method picks one "
                   "by a belief of its own. Trust the answer where the good lines agree, and inside the "
                   "bands say that you are not sure.")},
               {ErrorBands, SoftMargin, Logistic});
    return script.pages();
}

} // namespace

Pages overlapLesson(const Contents& work) {
    return OverlapLesson::pagesFor(work);
}

} // namespace separatrix::app
