#include "window/caption.h"

#include "document/playback.h"
#include "document/wording.h"

namespace separatrix::app {
namespace {

/// The one that comes latest in the lesson says the most.
std::optional<LayerId> leadingLayer(LayerSet layers) {
    if (layers.size() > 1)
        layers.erase(LayerId::MarkerClasses);
    return layers.empty() ? std::nullopt : std::optional(*layers.rbegin());
}

} // namespace

Caption::Caption(const Document& document, const PlotView& plot) : seen_{.layers = {}} {
    setObjectName("caption");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(16, 0, 16, 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setTypeScale(1);
    connect(&plot, &PlotView::refreshed, this, [this, &plot] { follow(plot.scene()); });
    connect(&document, &Document::replaced, this, [this] {
        hint_.clear();
        seen_ = {.layers = {}};
    });
}

void Caption::setTypeScale(double scale) {
    setFont(Theme::of(Look::Light, scale).font(15));
    // Two lines always, so that the plot does not jump as the text changes.
    setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
}

void Caption::showHint(const QString& hint) {
    hint_ = hint;
    hintIsNew_ = true;
    setText(hint);
}

void Caption::follow(const Scene& scene) {
    const Presentation& now = scene.contents.presentation;
    const std::optional<Point> probe = scene.currentMarker
                                           ? std::optional(scene.contents.setup.markers[*scene.currentMarker])
                                           : std::nullopt;
    if (now.layers != seen_.layers || now.step != seen_.step || probe != seenProbe_) {
        if (!hintIsNew_)
            hint_.clear();
        LayerSet added;
        std::ranges::set_difference(now.layers, seen_.layers, std::inserter(added, added.end()));
        // A stage replaces layers, and is then described as a whole.
        const bool onlyAdded = !added.empty() && std::ranges::includes(now.layers, seen_.layers);
        if (now.layers != seen_.layers)
            topic_ = leadingLayer(onlyAdded ? added : now.layers);
        else if (now.step != seen_.step)
            topic_ = LayerId::Search;
        if (probe && probe != seenProbe_ && scene.shows(LayerId::MarkerClasses))
            topic_ = LayerId::MarkerClasses;
        if (topic_ == LayerId::MarkerClasses && !probe) {
            LayerSet others = now.layers;
            others.erase(LayerId::MarkerClasses);
            topic_ = leadingLayer(others);
        }
    }
    hintIsNew_ = false;
    seen_ = now;
    seenProbe_ = probe;
    setText(hint_.isEmpty() ? describe(scene) : hint_);
}

QString Caption::describe(const Scene& scene) const {
    const Analysis& analysis = *scene.analysis;
    if (!analysis.search.computed())
        return Wording::reason(Absence::NotComputed);
    if (analysis.data.incomplete())
        return tr(
            "Press 1 or 2 to pick a class, and click the plot to place its points. Or choose a sample.");
    if (!topic_)
        return tr("Pick a stage or a layer to see more.");
    return topic_ == LayerId::Search ? describeSearch(scene) : describeLayer(*topic_, scene);
}

QString Caption::describeSearch(const Scene& scene) const {
    const Outcome<Search>& found = scene.analysis->search;
    if (!found)
        return Wording::reason(found.why());
    const Search& search = *found;
    const std::optional<std::size_t> step = shownStep(scene.contents.presentation, found);
    if (!step)
        return tr("Press Play, or the space bar, to search for a line that separates the two classes.");
    const QString equation = Wording::equation(search.steps[*step].line, scene.contents.setup.frame);
    const bool last = *step == search.last();
    const SearchStep& best = search.steps[search.fewestErrors];
    if (last && !search.green()) {
        if (!scene.analysis->data.separable())
            return tr("No line separates these classes, so nothing turns green. The best one tried: %1.")
                .arg(Wording::errors(best.errors, best.ties));
        return search.plan.kind == SearchKind::Perceptron
                   ? tr("The perceptron stopped at its limit of %L1 corrections, before it found the gap.")
                         .arg(maxPerceptronUpdates)
                   : tr("A separating line exists, but this search missed it. Try a smaller step or another "
                        "search.");
    }
    if (*step == search.green())
        return last ? tr("Green: %1 makes no errors, and the search ends there.").arg(equation)
                    : tr("Green: %1 is the first line with no errors. Is it the one to trust? Go on and see.")
                          .arg(equation);
    if (last)
        return search.green() == search.brown()
                   ? tr("Only one step had no errors. A smaller step finds more.")
                   : tr("%Ln line(s) made no errors, from green to brown, and they disagree about every "
                        "point between them.",
                        nullptr, static_cast<int>(search.zeroError.size()));
    if (*step == search.brown())
        return tr("Brown: %1 is the last line with no errors.").arg(equation);
    if (search.shadeOf(*step))
        return tr("%1 makes no errors either.").arg(equation);
    if (search.steps[*step].errors == 0)
        return equation + " — " + Wording::rating(search.steps[*step], search);
    return tr("Yellow: %1 gets %Ln point(s) wrong.", nullptr, static_cast<int>(search.steps[*step].errors))
        .arg(equation);
}

QString Caption::describeLayer(LayerId layer, const Scene& scene) {
    const Analysis& analysis = *scene.analysis;
    const Setup& setup = scene.contents.setup;
    const auto orWhy = [](const auto& outcome, const QString& text) {
        return outcome ? text : Wording::reason(outcome.why());
    };
    const auto aboutLine = [&](Method method, const QString& text) {
        const Outcome<RatedLine> rated = analysis.line(method);
        return rated ? text.arg(Wording::equation(rated->line, setup.frame)) : Wording::reason(rated.why());
    };
    switch (layer) {
    case LayerId::Search:
    case LayerId::Region:
        return orWhy(analysis.region, tr("Zero-error lines fill the shaded region. Every point in it gets "
                                         "one class from some of them, and the other from the rest."));
    case LayerId::EqualMargins:
        return aboutLine(
            Method::EqualMargins,
            tr("Of the zero-error lines that the search tried, %1 has the most nearly equal mean margins."));
    case LayerId::Fan:
        if (!analysis.fan && scene.shows(LayerId::EqualMargins))
            return describeLayer(LayerId::EqualMargins, scene);
        return orWhy(analysis.fan, tr("Equal mean margins pick one line of the search. But free the "
                                      "intercept, and every line in the fan is just as fair."));
    case LayerId::LeastSquares:
        return aboutLine(
            Method::LeastSquares,
            tr("Least squares finds %1 at once, with no search. It is only one more of the many."));
    case LayerId::MaxMargin:
        return aboutLine(
            Method::MaxMargin,
            tr("%1 runs down the widest empty corridor. Only the ringed points hold it in place."));
    case LayerId::NearestCentroid:
        return aboutLine(Method::NearestCentroid, tr("%1 lies halfway between the two centroids."));
    case LayerId::OwnLine:
        return tr("Drag the two handles to draw the line that you would trust. Then open the comparison to "
                  "see how it does.");
    case LayerId::Grid:
    case LayerId::ClassColours:
    case LayerId::Boundary:
        if (setup.metric == Metric::Plain && !suitsEqualScales(setup.frame))
            return tr("One axis has far larger numbers, so it swamps every distance. Edit → Standardise axes "
                      "gives both a say.");
        return tr("Each point goes to the class whose members are nearer on average. The boundary is where "
                  "the two means are equal.");
    case LayerId::Approximation:
        return aboutLine(
            Method::Approximation,
            tr("%1 stands in for the boundary. It is wrong only in the thin slivers between the two."));
    case LayerId::RefinedArea:
        return tr("Stage 1 answers at once. Stage 2 does the full sum only outside the frame and in a thin "
                  "band along the boundary: zoom in to see it.");
    case LayerId::Disagreement:
        return tr("In the hatched area two methods disagree: %1 and %2.")
            .arg(Wording::method(scene.contents.presentation.compared[0]),
                 Wording::method(scene.contents.presentation.compared[1]));
    case LayerId::MarkerClasses:
        if (!analysis.probe)
            return Wording::reason(analysis.probe.why());
        return tr("Mean distance says “%1” at %2. %3")
            .arg(Wording::verdict(analysis.probe->distances.verdict, setup.names),
                 Wording::point(analysis.probe->at, setup.frame),
                 Wording::route(analysis.probe->decision.route));
    }
    Q_UNREACHABLE();
}

} // namespace separatrix::app
