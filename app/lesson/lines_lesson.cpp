#include "document/samples.h"
#include "lesson/script.h"

namespace separatrix::app {
namespace {

/// Many lines separate two classes, and every way to pick one is a choice. Where the classes overlap, the
/// errors allowed take the place of zero errors.
class LinesLesson {
    Q_DECLARE_TR_FUNCTIONS(LinesLesson)

public:
    explicit LinesLesson(const Contents& work) : script_(work) {
        QList<Point> markers = work.setup.markers;
        if (!script_.hasBothClasses()) {
            const Contents bugs = samples().front().contents();
            script_.useExample(bugs);
            markers = bugs.setup.markers;
        }
        separable_ = script_.isSeparable();
        found_ = reconnoitre(script_.picture(), markers);
        addSearch();
        addManyLines();
        addMargins();
        addSingleLines();
        addMeanDistance();
        addEnding();
    }

    const Pages& pages() const { return script_.pages(); }

private:
    using enum Overlay;
    using enum Method;

    /// For a page on the search's lines, which measures no distance where they pass through the origin.
    Page& withOrigin(Page& page) const {
        page.presentation.withOrigin = found_.throughOrigin;
        return page;
    }

    void addSearch() {
        script_
            .add(tr("The task"),
                 {tr("Here are {positives} and {negatives}. Each is placed by two measurements: {x} and {y}. "
                     "We want a rule that tells the class of a newcomer, such as the “?”.")},
                 {}, tr("Take a vote: which class is the “?”, and why?"))
            .setup.markers = {found_.disputed};
        const QString rule = tr("The simplest rule is a line, with a class on each side. A point on the "
                                "wrong side is an error, and gets a ring.");
        if (!separable_)
            script_.add(
                tr("No line is perfect"),
                {rule, tr("These classes overlap, so even the best line makes {fewest}. A few more could be "
                          "mere luck, so we call a line good if it makes at most {allowed}.")},
                {FewestErrors});
        Page& page = script_.add(
            tr("Search for a good line"),
            {separable_ ? rule + ' ' +
                              tr("We turn the line step by step. It is yellow while it makes errors, and "
                                 "turns green at the first step with none: {green-line}.")
                        : tr("We turn a line step by step. It is yellow while it makes too many errors, and "
                             "turns green at the first good step: {green-line}, with {green-errors}.")},
            {Search}, tr("Step back and on with the < and > keys. Which points get a ring?"));
        withOrigin(page).animation = Animation::ToGreen;
    }

    void addManyLines() {
        Page& page =
            script_.add(tr("Go on: many lines are good"),
                        {separable_ ? tr("The green line was only the first. The search finds {search-lines} "
                                         "with no errors, and the last is brown.")
                                    : tr("The green line was only the first. The search finds {search-lines} "
                                         "with at most {allowed}, and the last is brown."),
                         found_.throughOrigin
                             ? tr("All pass through the origin, so they form a wedge.")
                             : tr("All pass through the point that we turn about, so they form a wedge."),
                         tr("One step more, and the line is yellow again.")},
                        {Search}, tr("Drag a point towards the other class, and watch the wedge change."));
        withOrigin(page).animation = Animation::FromGreen;

        Page& freed = script_.add(
            tr("Let the line shift too"),
            {tr("So far every line has passed through one point. Let it shift as well as turn, and the good "
                "lines "
                "pile up."),
             separable_
                 ? tr("There are endlessly many with no errors, and together they fill the shaded region.")
                 : tr("There are endlessly many, and together they fill the shaded bands.")},
            {separable_ ? Region : ErrorBands, Search});
        freed.setup.search.kind = SearchKind::SlopeIntercept;
        freed.animation = Animation::WholeSearch;

        Page& dispute =
            script_.add(tr("A point in dispute"),
                        {tr("A newcomer arrives at {marker}. The green line says “{green-answer}”, and "
                            "the brown line says “{brown-answer}”. Both lines are good, yet between them "
                            "the answer depends on which one somebody picked.")},
                        {Search}, tr("Drag the “?” across either line, and watch the two answers."));
        pointAt(withOrigin(dispute), found_.disputed);
        dispute.presentation.step = finalStep;
    }

    void addMargins() {
        Page& margins =
            script_.add(tr("Margin: room to spare"),
                        {found_.throughOrigin ? tr("A point’s margin is how far it lies on its own side of "
                                                   "the line, measured here straight up or down.")
                                              : tr("A point’s margin is how far it lies on its own side of "
                                                   "the line, measured here at a right angle to it."),
                         tr("Take the mean margin of each class. The line turns until it is green again, and "
                            "there the two means differ by {green-gap}. We call that difference the gap.")},
                        {Margins, Search});
        withOrigin(margins).animation = Animation::ToGreen;
        withOrigin(script_.add(tr("Equal margins pick one line"),
                               {tr("A fair line gives both classes the same room. So of the good lines that "
                                   "the search found, we pick the one with the smallest gap: "
                                   "{line:equal-margins}, with a gap of {gap:equal-margins}.")},
                               {Margins, EqualMargins},
                               tr("Drag a point far from the line. Does another line become the fairest?")));
        if (found_.hasFan)
            script_.add(tr("Fair lines are many too"),
                        {tr("Each cross marks the centre of a class, the average of its points. Every line "
                            "through {midpoint}, midway between the centres, has a gap of zero. A whole fan "
                            "of them is good, so fairness alone does not choose.")},
                        {Fan}, tr("Drag a point far away: its centre follows, and the fan with it."));
    }

    void addSingleLines() {
        script_.add(
            tr("Least squares: a line by formula"),
            {tr("Give one class the score +1 and the other −1. Least squares finds the linear formula that "
                "comes closest to those scores, and draws the line where it gives 0. That is "
                "{line:least-squares}, with {errors:least-squares}: one more line among the many.")},
            {separable_ ? Region : ErrorBands, LeastSquares},
            tr("Drag one point far out on its own side. Does the line follow it?"));
        if (separable_)
            script_.add(tr("Maximum margin: the widest street"),
                        {tr("Or lay the widest empty street between the classes, and take its middle: "
                            "{line:max-margin}. The nearest points, in grey rings, are {margin:max-margin} "
                            "away, measured at "
                            "a right angle to the line. They alone decide where it goes.")},
                        {MaxMargin},
                        tr("Drag a far point, and then one at the street’s edge. Which moves the line?"));
        else
            script_.add(
                tr("Soft margin: a wide street"),
                {tr("Or lay a wide street between the classes, and take its middle. Here no street is empty, "
                    "so each point that strays into it or beyond costs a fine. The best bargain between "
                    "width and fines is {line:soft-margin}, with {errors:soft-margin}.")},
                {SoftMargin});
    }

    void addMeanDistance() {
        pointAt(script_.add(tr("Forget lines: mean distance"),
                            {tr("Measure from the newcomer to every point, and give it to the class that is "
                                "nearer on average. That is {to-positive:mean-distance} for “{positive}” and "
                                "{to-negative:mean-distance} for “{negative}”, so the answer is "
                                "“{answer:mean-distance}”. Nothing was left to pick.")},
                            {MarkerClasses}, tr("Drag the newcomer about. Where does the answer change?")),
                found_.disputed);
        script_.add(tr("Ask everywhere: a boundary"),
                    {tr("Colour every place by the class that mean distance gives it. The colours meet at "
                        "the boundary, where both classes are equally near. It need not be straight.")},
                    {ClassColours, MeanDistance});
        script_.add(
            tr("The same answer, faster"),
            {tr("Measuring to every point is slow, so we fit a line to the boundary. Stage 1 answers at once "
                "from that line. Only in the thin band where it could be wrong, {stage-2-share} of the "
                "plot’s frame, does stage 2 measure in full. The inset magnifies the band.")},
            {RefinedArea, Inset, Approximation, MeanDistance});
    }

    void addEnding() {
        Script outlier = script_;
        outlier.useExample(sampleNamed("outlier")->contents());
        const Page failure = outlier.add(
            tr("Where mean distance fails"),
            {tr("Every point pulls on a mean, however far away it is. Here one stray point drags the "
                "boundary into a class, and mean distance makes {errors:mean-distance}. The widest empty "
                "street heeds only the nearest points, and its line makes {errors:max-margin}.")},
            {ClassColours, MaxMargin, MeanDistance},
            tr("Drag the stray point in. Which of the two boundaries moves?"));
        script_.append(failure);
        script_
            .add(tr("Which should you trust?"),
                 {tr("Many rules do equally well on the known points, and still disagree about new ones. "
                     "Each stands for a belief: that fairness matters, or room, or nearness. The points "
                     "alone cannot say which is right, so know which belief you are choosing.")},
                 {EqualMargins, separable_ ? MaxMargin : SoftMargin, MeanDistance})
            .setup.markers = {found_.disputed};
    }

    Script script_;
    bool separable_ = false;
    Reconnaissance found_;
};

} // namespace

Pages linesLesson(const Contents& work) {
    return LinesLesson(work).pages();
}

} // namespace separatrix::app
