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
    // Enough cuts to fence in every stray of the moons.
    constexpr int deep = 12;
    // With fewer, so many votes would drown any shape.
    constexpr qsizetype fewestPoints = 30;
    Script script(work);
    if (work.setup.test.empty() || work.points.size() < fewestPoints || !script.hasBothClasses())
        script.useExample(noisyMoons(),
                          tr("These points are made up: two crescent moons, blurred by noise."));

    script.add(tr("Learn from some, test on others"),
               {tr("Here are {positives} and {negatives} to learn from: the training points. We have hidden "
                   "another {test-points}. No method may see those test points, so later they can show how "
                   "well it does on new ones.")},
               {});
    askNeighbours(script.add(tr("Ask the nearest neighbour"),
                             {tr("Give every place the class of the nearest training point. The boundary "
                                 "bends around each stray point, and on the training points the rule makes "
                                 "{errors:neighbours}. Is it really that good?")},
                             {ClassColours, Neighbours}),
                  1);
    Page& sweep = script.add(
        tr("Let more neighbours vote"),
        {tr("Now the k nearest points vote. As k grows, strays are outvoted and the boundary calms down, "
            "until it is too stiff to follow the classes. With {parameters:neighbours} it makes "
            "{errors:neighbours} on the training points."),
         Script::redRings()},
        {ClassColours, Neighbours});
    askNeighbours(sweep, several);
    sweep.animation = Animation::Sweep;
    askNeighbours(
        script.add(
            tr("Reveal the test points"),
            {tr("Back to one neighbour, with the test points shown hollow. It made {errors:neighbours} on "
                "the training points, but makes {test-errors:neighbours} on these. Dotted rings mark those "
                "errors, unless there are too many. Learning the accidents of a sample is called "
                "overfitting.")},
            {ClassColours, TestPoints, Neighbours}),
        1);
    askNeighbours(
        script.add(tr("Errors against k"),
                   {tr("The chart below tries each k in turn, and gives the errors as a share of the points. "
                       "The dashed curve, for the training points, flatters a small k. The solid one, for "
                       "the test points, shows how each k really does. With {parameters:neighbours} it "
                       "stands at {test-share:neighbours}: {test-errors:neighbours} among {test-points}.")},
                   {ErrorCurve, ClassColours, TestPoints, Neighbours}),
        several);
    askNeighbours(script.add(tr("An overfitted boundary wobbles"),
                             {tr("Draw the sample anew from the same points, some twice and some not at all, "
                                 "and fit again. Each thin curve is one such fit. With one neighbour they "
                                 "scatter wherever a stray point comes or goes.")},
                             {Wobble, Neighbours}),
                  1);
    script.add(tr("A stiff rule wobbles less"),
               {tr("The same trial with least squares, which can only draw a line. No single point matters "
                   "much, so the thin lines keep together. But steady is not the same as right: a line "
                   "cannot follow classes that bend.")},
               {Wobble, LeastSquares});
    Page& choice =
        script.add(tr("Every method faces this choice"),
                   {tr("A decision tree cuts the plane into boxes, by one yes-or-no question after another. "
                       "A deep one bends to every accident, while a line is stiff. Above each plot are its "
                       "errors on the training points, where bending pays, and on the hollow test points. "
                       "Judge by the test:\n• the line makes {test-errors:least-squares};\n• the neighbours "
                       "make {test-errors:neighbours};\n• the tree makes {test-errors:tree}.")},
                   {SideBySide, TestPoints, LeastSquares, Tree, Neighbours});
    askNeighbours(choice, several);
    choice.presentation.parameters.set(Tree, "depth", deep);
    return script.pages();
}

} // namespace

Pages overfittingLesson(const Contents& work) {
    return OverfittingLesson::pagesFor(work);
}

} // namespace separatrix::app
