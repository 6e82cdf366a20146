#include "lesson/pages.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

QString sentences(const QStringList& parts) {
    return parts.join(' ');
}

int asCount(std::size_t count) {
    return static_cast<int>(count);
}

QString equationText(const Analysis& analysis, const Line& line) {
    return Wording::unbroken(Wording::equation(line, analysis.request.setup.frame));
}

QString equationAt(const Analysis& analysis, std::size_t step) {
    return equationText(analysis, analysis.search->steps[step].line);
}

} // namespace

std::vector<LessonPage> Lesson::pages() {
    using enum Overlay;
    using enum Method;
    using Motion = LessonPage::Motion;
    return {
        {.title = tr("The task"),
         .story = task,
         .invitation = tr("Click the plot to add a point of your own. Ctrl+Z takes it back.")},
        {.title = tr("Search until there are no errors"),
         .layers = {Search},
         .motion = Motion::ToGreen,
         .story = firstLine,
         .invitation =
             tr("Step back with the comma key and on with the full stop. Which points get a ring?")},
        {.title = tr("Go on: many lines work"),
         .layers = {Search, Region},
         .motion = Motion::FromGreen,
         .story = manyLines,
         .invitation = tr("Drag a point towards the other class, and watch the region narrow."),
         .needsGap = true},
        {.title = tr("A point in dispute"),
         .layers = {Search},
         .motion = Motion::Finished,
         .story = dispute,
         .invitation = tr("Drag the “?” across the green or the brown line, and watch the two answers."),
         .needsGap = true,
         .pointsAtMarker = true},
        {.title = tr("Equal mean margins pick one"),
         .layers = {Search, EqualMargins},
         .motion = Motion::Finished,
         .story = equalMargins,
         .invitation = tr("Drag a point far from the line. Does another line become the fairest?"),
         .needsGap = true},
        {.title = tr("Free the intercept: many again"),
         .layers = {Search, Fan},
         .motion = Motion::Whole,
         .story = freeIntercept,
         .invitation = tr("Drag a point far away: its centroid follows, and the fan with it."),
         .needsGap = true,
         .turnsAboutMidpoint = true},
        {.title = tr("Least squares is just one more"),
         .layers = {Region, EqualMargins, LeastSquares},
         .story = leastSquares,
         .invitation = tr("Drag one point far out on its own side. Can you make least squares err?")},
        {.title = tr("Mean distance leaves no choice"),
         .layers = {ClassColours, Grid, MeanDistance, MarkerClasses},
         .story = meanDistance,
         .invitation = tr("Press 3 and click anywhere to classify that point."),
         .pointsAtMarker = true},
        {.title = tr("A line again, in two stages"),
         .layers = {ClassColours, MeanDistance, Approximation, RefinedArea},
         .story = twoStages,
         .invitation = tr("Zoom in on the boundary with the wheel to see where stage 2 decides.")},
        {.title = tr("Where mean distance fails"),
         .layers = {ClassColours, MeanDistance, MaxMargin},
         .story = failure,
         .invitation = tr("Drag the farthest point in. Which of the two boundaries moves?"),
         .needsFailure = true},
    };
}

Needs Lesson::needs(const LessonPage& page) {
    Needs needs{Product::Search};
    if (page.layers.contains(Overlay::MarkerClasses))
        needs.insert(MethodNeed{Method::MeanDistance, Aspect::Explanation});
    if (page.needsFailure)
        needs.insert(MethodNeed{Method::MaxMargin, Aspect::Line});
    return needs;
}

QString Lesson::story(const LessonPage& page, const Analysis& analysis, bool example) {
    if (const std::optional<Absence> incomplete = analysis.data.incomplete())
        return sentences({tr("This page needs points of both classes."), Wording::reason(*incomplete)});
    if (!analysis.search)
        return Wording::reason(analysis.search.why());
    const QString aside = tr("These points are an example, for this page only.");
    return example ? page.story(analysis) + "\n\n" + aside : page.story(analysis);
}

QString Lesson::invitation(const LessonPage& page, const Analysis& analysis) {
    if (analysis.data.incomplete())
        return tr("Press 1 or 2 and click the plot to place points, or pick a sample.");
    if (page.needsGap && !analysis.data.separable())
        return tr("Drag or delete points until a line fits between the classes.");
    return page.invitation;
}

QString Lesson::task(const Analysis& analysis) {
    const Names names = Wording::shown(analysis.request.setup.names);
    const int positives = asCount(analysis.data.count(Label::Positive));
    const int negatives = asCount(analysis.data.count(Label::Negative));
    const QString census =
        areBugs(analysis.request.setup.names)
            ? tr("Here are %1 and %2.")
                  .arg(tr("%Ln beetle(s)", nullptr, positives), tr("%Ln caterpillar(s)", nullptr, negatives))
            : tr("Here are two classes: “%1” with %2 and “%3” with %4.")
                  .arg(names.positive, Wording::points(positives), names.negative,
                       Wording::points(negatives));
    return sentences({census,
                      tr("Each is a point, placed by two measurements: %1 and %2.").arg(names.x, names.y),
                      tr("We want a rule that tells the class of one that we have never seen.")});
}

QString Lesson::firstLine(const Analysis& analysis) {
    const Search& search = *analysis.search;
    const QString opening = sentences(
        {tr("The simplest rule is a line, and Q counts the points on its wrong side."),
         tr("We move the line a step at a time, and it stays yellow until it separates the classes.")});
    if (!search.green())
        return sentences({opening, tr("Here it never does. The best line tried: %1.")
                                       .arg(Wording::errors(search.steps[search.fewestErrors].errors,
                                                            search.steps[search.fewestErrors].ties))});
    return sentences({opening, tr("At step %1 it turns green: %2 makes no errors.")
                                   .arg(QLocale().toString(qulonglong{*search.green() + 1}),
                                        equationAt(analysis, *search.green()))});
}

QString Lesson::manyLines(const Analysis& analysis) {
    const Search& search = *analysis.search;
    if (!analysis.data.separable())
        return sentences({tr("Where there is a gap between two classes, many lines fit in it."),
                          tr("These classes overlap or touch, so there is no gap, and going on finds no line "
                             "that separates them.")});
    const QString region =
        tr("Smaller steps would find endlessly many: together the zero-error lines fill the shaded region.");
    if (search.zeroError.size() < 2)
        return sentences({tr("This search steps too far to find more than one zero-error line."), region});
    return sentences({tr("The green line was only the first."),
                      tr("The search finds %Ln line(s) with no errors, and the last is the brown one, %1.",
                         nullptr, asCount(search.zeroError.size()))
                          .arg(equationAt(analysis, *search.brown())),
                      region});
}

QString Lesson::dispute(const Analysis& analysis) {
    const Search& search = *analysis.search;
    const std::optional<Point> marker = analysis.request.probe;
    if (!search.green())
        return sentences({tr("Two lines that both separate the known points can disagree about a new one."),
                          tr("Here the search found no such line, so every line that it tried is in doubt "
                             "even about the known points.")});
    if (!marker)
        return sentences({tr("The green and the brown line disagree about every point between them."),
                          tr("Press 3 and click there to see it.")});
    const Setup& setup = analysis.request.setup;
    const Verdict green = classify(analysis.data, search.steps[*search.green()].line, *marker);
    const Verdict brown = classify(analysis.data, search.steps[*search.brown()].line, *marker);
    const QString opening = tr("A newcomer arrives at %1.").arg(Wording::point(*marker, setup.frame));
    if (green == brown)
        return sentences(
            {opening,
             tr("The green and the brown line both say “%1”.").arg(Wording::verdict(green, setup.names)),
             tr("They disagree only about the points between them.")});
    return sentences({opening,
                      tr("The green line says “%1”, and the brown line says “%2”.")
                          .arg(Wording::verdict(green, setup.names), Wording::verdict(brown, setup.names)),
                      tr("Both are flawless on the known points, so its class depends on which line someone "
                         "happened to pick.")});
}

QString Lesson::equalMargins(const Analysis& analysis) {
    const Search& search = *analysis.search;
    const QString opening =
        sentences({tr("A point’s margin says how far it lies on its own side of the line."),
                   tr("A fair line gives both classes the same mean margin, so we pick the zero-error line "
                      "with the smallest gap between the two means.")});
    if (!search.best)
        return sentences({opening, tr("Here the search found no zero-error line to pick from.")});
    return sentences({opening, tr("That is %1, with a gap of %2.")
                                   .arg(equationAt(analysis, *search.best),
                                        Wording::number(search.steps[*search.best].marginGap))});
}

QString Lesson::freeIntercept(const Analysis& analysis) {
    const QString opening =
        sentences({tr("That choice was only among the lines that the search tried."),
                   tr("Let the line go anywhere, and the gap is zero for every line through %1, midway "
                      "between the centroids.")
                       .arg(Wording::point(*analysis.equalMarginPivot, analysis.request.setup.frame))});
    if (!analysis.fans)
        return sentences(
            {opening, tr("Here none of them separates the classes, so equal margins pick nothing at all.")});
    return sentences({opening, tr("A whole fan of them makes no errors, with %1: we have many lines again.")
                                   .arg(Wording::slopes(*analysis.fans))});
}

QString Lesson::leastSquares(const Analysis& analysis) {
    const Outcome<RatedLine>& rated = analysis.lines[Method::LeastSquares];
    const QString opening = tr("Least squares needs no search: it solves for the line whose margins are all "
                               "as near to 1 as they can be.");
    if (!rated)
        return sentences({opening, tr("Here the two centroids coincide, so it finds no line.")});
    const QString result = tr("It gives %1.").arg(equationText(analysis, rated->line));
    const QString score = Wording::errors(rated->errors, rated->ties);
    if (!analysis.data.separable())
        return sentences(
            {opening, result, tr("No line separates these classes. This one has %1.").arg(score)});
    if (rated->errors + rated->ties > 0)
        return sentences({opening, result, tr("It has %1, although other lines have none.").arg(score)});
    return sentences({opening, result,
                      tr("That makes no errors, but it is only one more of the many, with no better claim on "
                         "a new point.")});
}

QString Lesson::meanDistance(const Analysis& analysis) {
    const QString opening =
        tr("Forget lines: give a point to the class whose members are nearer on average.");
    if (!analysis.grid)
        return sentences({opening, Wording::reason(analysis.grid.why())});
    const int separating = asCount(analysis.grid->positiveRow.size() + analysis.grid->negativeRow.size());
    const QString rows =
        separating == 0 ? tr("Every node of the grid gets the same class, so there are no separating points.")
                        : tr("Ask at every node of a grid, and where the answer changes, %Ln separating "
                             "point(s) trace the boundary.",
                             nullptr, separating);
    const Outcome<Explanation>& probe = analysis.explanations[Method::MeanDistance];
    if (!probe)
        return sentences({opening, rows});
    const MeanDistances& distances = *probe->distances;
    const Setup& setup = analysis.request.setup;
    const Names names = Wording::shown(setup.names);
    const QString example =
        tr("From %1 that is %2 to class “%3” and %4 to class “%5”, so the answer is “%6”.")
            .arg(Wording::point(*analysis.request.probe, setup.frame),
                 Wording::distinct(distances.toPositive, distances.score()), names.positive,
                 Wording::distinct(distances.toNegative, distances.score()), names.negative,
                 Wording::verdict(distances.verdict, setup.names));
    return sentences({opening, example, rows});
}

QString Lesson::twoStages(const Analysis& analysis) {
    const Outcome<RatedLine>& rated = analysis.lines[Method::Approximation];
    const QString opening =
        rated ? tr("Measuring to every point is slow, so we fit a line to the boundary: %1.")
                    .arg(equationText(analysis, rated->line))
              : Wording::reason(rated.why());
    const QString first =
        rated ? tr("Stage 1 answers at once wherever that line and a table of the boundary agree.")
              : tr("Stage 1 answers at once from a table alone, wherever the table is sure.");
    return sentences(
        {opening, first,
         tr("Stage 2 does the full sum in the remaining %1% of the frame, so the answer is always exact.")
             .arg(Wording::number(100 * analysis.refinedArea->share(), 2))});
}

QString Lesson::failure(const Analysis& analysis) {
    const int mistakes = asCount(analysis.scores[Method::MeanDistance]->errors());
    const QString moral = tr(
        "Every rule is a choice about the points that you have not seen, so know which one you are making.");
    const QString verdict = mistakes == 0 ? tr("Mean distance makes no errors now, but a few far points can "
                                               "pull its boundary into a class.")
                                          : tr("Every point pulls on a mean, however far away, and here mean "
                                               "distance gets %Ln known point(s) wrong.",
                                               nullptr, mistakes);
    if (!analysis.lines[Method::MaxMargin])
        return sentences({verdict,
                          tr("The maximum margin needs a gap between the classes, and here there is none."),
                          moral});
    return sentences({verdict,
                      tr("The maximum-margin line heeds only the nearest points, and clears them by %1.")
                          .arg(Wording::number(analysis.lines[Method::MaxMargin]->margin, 3)),
                      moral});
}

} // namespace separatrix::app
