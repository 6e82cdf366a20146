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
            script_.useExample(bugs, tr("The lesson needs two classes, so it brings an example."));
            markers = bugs.setup.markers;
        }
        separable_ = script_.isSeparable();
        found_ = reconnoitre(script_.picture(), markers);
        addTask();
        addSearch();
        addMargins();
        addFreeLines();
        // One view for all these pages, which measure no distance where the lines pass through the origin.
        script_.showOrigin(found_.throughOrigin);
        addStreet();
        addMeanDistance();
        if (found_.hasApproximation)
            addTwoStages();
        addOutlier();
        addSummary();
    }

    const Pages& pages() const { return script_.pages(); }

private:
    using enum Overlay;
    using enum Method;

    Overlay goodLines() const { return separable_ ? Region : ErrorBands; }

    void addTask() {
        script_
            .add(tr("The task"),
                 {tr("Here are {positives} and {negatives}. Each is placed by two measurements, “{x}” and "
                     "“{y}”. We want a rule that tells the class of a newcomer, such as the “?”.")},
                 {}, tr("Take a vote: which class is the “?”, and why?"))
            .setup.markers = {found_.disputed};
        Page& rule = script_.add(
            tr("A line is a rule"),
            {tr("The simplest rule is a line, with a class on each side. Here is a first guess. A point on "
                "the wrong side is an error."),
             Script::redRings()},
            {Search}, tr("Drag a point across the line, and watch the errors."));
        rule.setup.search = found_.nearMiss;
        rule.presentation.step = 0;
        if (!separable_)
            script_.add(
                tr("No line is perfect"),
                {tr("These classes overlap, so even the best line makes {fewest}. A few more could be "
                    "mere luck, so we call a line good if it makes at most {allowed}.")},
                {FewestErrors});
    }

    void addSearch() {
        const bool bugs = beetleSideOf(script_.picture().setup.names).has_value();
        const QStringList search{
            found_.throughOrigin ? tr("We turn the line step by step about the origin, (0, 0).")
                                 : tr("We turn the line step by step about the point marked ⊕."),
            separable_ ? tr("It is yellow while it makes errors, and turns green at the first step with "
                            "none: {green-line}.")
                       : tr("It is yellow while it makes too many errors, and turns green at the first good "
                            "step: {green-line}, with {green-errors}."),
            bugs ? tr("A bug turns pale where the line runs under it, and merely touching is not an error.")
                 : QString()};
        script_
            .add(tr("Search for a good line"), search, {Search},
                 tr("Step back and on with the < and > keys. R plays it again."))
            .animation = Animation::ToGreen;

        script_
            .add(tr("Go on: many lines are good"),
                 {separable_ ? tr("The green line was only the first. The search finds {search-lines} with "
                                  "no errors, and the last is brown.")
                             : tr("The green line was only the first. The search finds {search-lines} with "
                                  "at most {allowed}, and the last is brown."),
                  tr("Together they form a wedge. One step more, and the line is yellow again.")},
                 {Search}, tr("Drag a point towards the other class, and watch the wedge change."))
            .animation = Animation::FromGreen;

        Page& dispute =
            script_.add(tr("A point in dispute"),
                        {tr("A newcomer arrives at {marker}. The green line says “{green-answer}”, and "
                            "the brown line says “{brown-answer}”. Both lines are good, yet between them "
                            "the answer depends on which one somebody picked.")},
                        {Search}, tr("Drag the “?” across either line, and watch the two answers."));
        pointAt(dispute, found_.disputed);
        dispute.presentation.step = finalStep;
    }

    void addMargins() {
        script_
            .add(tr("Margin: room to spare"),
                 {found_.throughOrigin ? tr("A point’s margin is how far it lies on its own side of "
                                            "the line, measured here straight up or down.")
                                       : tr("A point’s margin is how far it lies on its own side of "
                                            "the line, measured here at a right angle to it."),
                  tr("Each thick bar is the mean margin of a class, and we call their difference the gap. "
                     "Watch it change as the line turns. When the line comes to green, the gap is "
                     "{green-gap}.")},
                 {Margins, Search})
            .animation = Animation::ToGreen;
        script_.add(tr("Equal margins pick one line"),
                    {tr("A fair line gives both classes the same room. So of the good lines that "
                        "the search found, we pick the one with the smallest gap: "
                        "{line:equal-margins}, with a gap of {gap:equal-margins}.")},
                    {Margins, EqualMargins},
                    tr("Drag a point far from the line. Does another line become the fairest?"));
    }

    void addFreeLines() {
        Page& freed = script_.add(
            tr("Let the line shift too"),
            {tr("So far every line has passed through one point. Let it shift as well as turn, and search "
                "again, from a new green line to a new brown one. The search tries only a few. There are "
                "endlessly many good lines, and one passes through every place that is shaded.")},
            {goodLines(), Search});
        freed.setup.search = sparseSearch(script_.picture(), SearchKind::SlopeIntercept);
        freed.animation = Animation::WholeSearch;
        if (found_.hasFan)
            script_.add(
                tr("Fair lines are many too"),
                {tr("Each cross marks the centre of a class, the average of its points. Every line "
                    "through {midpoint}, midway between the centres, has a gap of zero. The good ones "
                    "fill the shaded fan, so fairness alone does not choose.")},
                {Fan}, tr("Drag a point far away: its centre follows, and the fan with it."));
        Page& fitted =
            script_.add(tr("Least squares: a line by formula"),
                        {tr("Give every “{positive}” the score +1, and every “{negative}” −1. Least squares "
                            "finds the formula a·x + b·y + c that comes closest to those scores, and draws "
                            "the line between them, where it gives 0. That is {line:least-squares}, with "
                            "{errors:least-squares}. It needs no search, but it is only one more choice.")},
                        {goodLines(), LeastSquares},
                        tr("Drag one point far out on its own side. Does the line follow it?"));
        fitted.setup.notes = {{found_.positiveCentre, {}, QStringLiteral("+1")},
                              {found_.negativeCentre, {}, QStringLiteral("−1")}};
    }

    void addStreet() {
        if (!separable_)
            return script_.addSoftMargin();
        script_.add(
            tr("Maximum margin: the widest street"),
            {found_.throughOrigin ? tr("From here on distances matter, so we look closer.") : QString(),
             tr("Lay the widest empty street between the classes, and take its middle: {line:max-margin}. "
                "The nearest points, in grey rings, are {margin:max-margin} away, measured at a right angle "
                "to the line. They alone decide where it goes, and are called its support vectors.")},
            {MaxMargin}, tr("Drag a far point, and then one at the street’s edge. Which moves the line?"));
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
    }

    void addTwoStages() {
        Page& table =
            script_.add(tr("A table of ready answers"),
                        {tr("Measuring to every point is slow, so we work out a table of answers in advance, "
                            "at evenly spaced places. Each pale mark is one answer. No table is endless, so "
                            "the marks stop at its edge. The bold marks are those next to the boundary, and "
                            "a line fitted to them is a quick stand-in for it.")},
                        {Grid, Approximation});
        // Coarse enough to read as single answers.
        constexpr double coarseness = 2;
        const GridStep fine = gridStepOf(table.setup);
        const GridStep coarse{coarseness * fine.x, coarseness * fine.y};
        table.setup.gridStep = coarse;
        script_
            .add(tr("The same answer, in two stages"),
                 {tr("The line is quick but not exact, since the boundary bends. So stage 1 answers at once "
                     "only where the table agrees with the line. Stage 2 measures to every point, and is "
                     "needed in just two places: outside the table, where there are no marks, and in the "
                     "thin band that the inset magnifies, {stage-2-share} of the table.")},
                 {Grid, RefinedArea, Inset, Approximation, MeanDistance})
            .setup.gridStep = coarse;
    }

    void addOutlier() {
        Script outlier = script_;
        outlier.useExample(sampleNamed("outlier")->contents(),
                           tr("Here is another example, with one stray beetle."));
        Page& page =
            outlier.add(tr("Where mean distance fails"),
                        {tr("The stray makes all beetles seem farther on average, so the caterpillars’ "
                            "colour spreads over some of them: mean distance makes {errors:mean-distance}, "
                            "in red rings. The widest empty street heeds only the nearest points, and its "
                            "line makes {errors:max-margin}.")},
                        {ClassColours, MaxMargin, MeanDistance},
                        tr("Drag the stray point in. Which of the two boundaries moves?"));
        const Point stray =
            std::ranges::max(*page.points, {}, [](const LabelledPoint& p) { return p.at.x; }).at;
        page.setup.notes = {{stray + Point{-17, 4}, stray + Point{-3, 0.7}, tr("the stray")}};
        script_.append(page);
    }

    void addSummary() {
        const Method street = separable_ ? MaxMargin : SoftMargin;
        pointAt(
            script_.add(tr("Which should you trust?"),
                        {tr("Each rule stands for a belief: in fairness, in fit, in room or in nearness. For "
                            "the “?”,\n"
                            "• equal margins say “{answer:equal-margins}”;\n"
                            "• least squares says “{answer:least-squares}”;\n"
                            "• the street says “%1”;\n"
                            "• mean distance says “{answer:mean-distance}”.\n\n"
                            "Rules that do about as well on the known points can still disagree about new "
                            "ones, so know which belief you are choosing.")
                             .arg("{answer:" + layerName(street) + '}')},
                        {EqualMargins, LeastSquares, street, MeanDistance},
                        tr("Drag the “?” about. Where do all four agree?")),
            found_.disputed);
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
