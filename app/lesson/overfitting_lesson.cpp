#include "document/samples.h"
#include "lesson/script.h"

#include <separatrix/evaluation.h>

namespace separatrix::app {
namespace {

class OverfittingLesson {
    Q_DECLARE_TR_FUNCTIONS(OverfittingLesson)

public:
    static Pages pagesFor(const Contents& work);

private:
    static Contents noisyMoons();
};

/// Two moons, noisy enough for one neighbour to go wrong, with half of the points set aside.
Contents OverfittingLesson::noisyMoons() {
    const Recipe recipe{.shape = Shape::Moons, .count = 240, .noise = 1.3, .seed = 3};
    const Split split = holdOut(generate(recipe), 0.5, 1);
    Contents contents = generatedContents(recipe);
    contents.points = PointList(split.training.begin(), split.training.end());
    contents.setup.test = PointList(split.test.begin(), split.test.end());
    contents.setup.names = {tr("lower moon"), tr("upper moon"), "x", "y"};
    return contents;
}

void askNeighbours(Page& page, double count) {
    page.presentation.parameters.set(Method::Neighbours, "k", count);
}

Pages OverfittingLesson::pagesFor(const Contents& work) {
    using enum Overlay;
    using enum Method;
    // Enough to outvote a few strays, and where the moons' curve is lowest.
    constexpr int several = 9;
    // With fewer, so many votes would drown any shape.
    constexpr qsizetype fewestPoints = 30;
    Script script(work);
    if (work.setup.test.empty() || work.points.size() < fewestPoints || !script.hasBothClasses())
        script.useExample(noisyMoons());

    script.add(
        tr("Learn from some, test on others"),
        {tr("Here are {positives} and {negatives} to learn from. We have hidden another {test-points}. No "
            "method may see those test points, so later they can show how well it does on new ones.")},
        {});
    askNeighbours(script.add(tr("Ask the nearest neighbour"),
                             {tr("Give every place the class of the nearest known point. The boundary bends "
                                 "around each stray point, and on the known points the rule makes "
                                 "{errors:neighbours}. Is it really that good?")},
                             {ClassColours, Neighbours}),
                  1);
    Page& sweep =
        script.add(tr("Let more neighbours vote"),
                   {tr("Now the k nearest points vote. As k grows, strays are outvoted and the boundary "
                       "calms down, until it is too stiff to follow the classes. With "
                       "{parameters:neighbours} it makes {errors:neighbours} on the known points.")},
                   {ClassColours, Neighbours});
    askNeighbours(sweep, several);
    sweep.animation = Animation::Sweep;
    askNeighbours(
        script.add(
            tr("Reveal the test points"),
            {tr("Back to one neighbour, with the test points shown hollow. It made {errors:neighbours} on "
                "the points that it learned from, but makes {test-errors:neighbours} on these. Learning the "
                "accidents of a sample is called overfitting.")},
            {ClassColours, TestPoints, Neighbours}),
        1);
    askNeighbours(script.add(tr("Errors against k"),
                             {tr("The chart counts both kinds of error for every k. The known points flatter "
                                 "a small k, and only the test points tell how it really does. With "
                                 "{parameters:neighbours} the test points give {test-errors:neighbours}.")},
                             {ErrorCurve, TestPoints, Neighbours}),
                  several);
    askNeighbours(script.add(tr("An overfitted boundary wobbles"),
                             {tr("Draw the sample anew from the same points, some twice and some not at all, "
                                 "and fit again. Each thin curve is one such fit. With one neighbour they "
                                 "scatter wherever a stray point comes or goes.")},
                             {Wobble, Neighbours}),
                  1);
    script.add(tr("A stiff rule wobbles less"),
               {tr("The same trial with logistic regression, which can only draw a line. No single point "
                   "matters much, so the lines keep together. But steady is not the same as right: a line "
                   "cannot follow classes that bend.")},
               {Wobble, Logistic});
    askNeighbours(script.add(tr("Every method faces this choice"),
                             {tr("Here are other methods on the same points. Some are too stiff to follow "
                                 "the classes, and some bend to every accident. Judge each by points that it "
                                 "has never seen, and never by those that it learned from.")},
                             {SideBySide, TestPoints, Logistic, Tree, KernelSvm, Neighbours}),
                  several);
    return script.pages();
}

} // namespace

Pages overfittingLesson(const Contents& work) {
    return OverfittingLesson::pagesFor(work);
}

} // namespace separatrix::app
