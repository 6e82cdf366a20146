#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// More lines than these would merge into a blot, and cost frames.
constexpr std::size_t mostYellowLines = 40;
constexpr std::size_t mostAcceptedLines = 60;
constexpr std::size_t mostPiledLines = 400;

void drawTrail(const Painting& painting, const Search& search, std::size_t step) {
    // These two run through the same ground again and again, so only their last few yellow lines stay.
    const bool revisits =
        search.plan.kind == SearchKind::SlopeIntercept || search.plan.kind == SearchKind::Perceptron;
    const std::size_t yellowStride = revisits ? 1 : search.steps.size() / mostYellowLines + 1;
    // Paler and not translucent: Qt hands each translucent line to its thread pool, which costs far more
    // than the line.
    const auto paler = [&](const QColor& colour, double strength) {
        return mixed(painting.theme.paper, colour, strength);
    };
    const Stroke yellow{paler(painting.theme.yellow, 0.8), 1.3,
                        painting.theme.scheme == ColourScheme::Greyscale ? Dash::Short : Dash::Solid};
    // Once the talk has moved on to other layers or a marker, the search's failures are only in the way.
    const Scene& scene = painting.scene;
    const bool movedOn = scene.presentation().layers.size() > 1 || scene.currentMarker;
    const bool superseded = scene.shows(Overlay::Margins) || (step == search.last() && movedOn);
    const std::size_t firstYellow = superseded ? step : revisits ? step - std::min<std::size_t>(step, 8) : 0;
    for (std::size_t i = firstYellow; i < step; i += yellowStride)
        if (!search.shadeOf(i))
            painting.canvas.draw(search.steps[i].line, yellow);

    // The strides depend on the whole search, so that lines do not come and go as it plays.
    const std::size_t stride = search.accepted.size() / (revisits ? mostPiledLines : mostAcceptedLines) + 1;
    const double width = search.accepted.size() > mostAcceptedLines ? 1 / painting.theme.scale : 1.8;
    for (std::size_t i = 0; i < search.accepted.size() && search.accepted[i] < step; i += stride) {
        const std::size_t index = search.accepted[i];
        Stroke stroke = painting.theme.searchStroke(search.shadeOf(index), width);
        stroke.colour = paler(stroke.colour, revisits ? 0.6 : 0.85);
        painting.canvas.draw(search.steps[index].line, stroke);
    }
}

/// The lines that the search has tried so far, and the one that it is trying.
class SearchLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(SearchLayer)

public:
    Needs needs(const Scene&) const override { return {Product::Search}; }

    void paint(const Painting& painting) const override {
        const Outcome<Search>& search = painting.analysis.search;
        const std::optional<std::size_t> step = painting.scene.searchStep();
        if (step)
            drawTrail(painting, *search, *step);
        for (const Highlight& highlight : highlightsOf(painting.scene, painting.theme))
            paintHighlight(painting, highlight);
        if (!search || search->plan.kind != SearchKind::Turn ||
            (!step && painting.canvas.surface().kind != Surface::Kind::Screen))
            return;
        // The pivot under the mouse is newer than the one that was analysed.
        const Point pivot = painting.scene.setup().search.pivot.value_or(search->plan.pivot);
        painting.canvas.handle(pivot, painting.theme.ink);
        painting.canvas.cross(pivot, 12, {painting.theme.ink, 1.2});
        if (!step)
            painting.canvas.label(pivot, 14, tr("Pivot"), painting.theme.muted);
    }

    void describe(const Describing& describing) const override {
        if (!describing.has(describing.analysis.search, describing.title()))
            return;
        for (const Highlight& highlight : highlightsOf(describing.scene, describing.theme)) {
            describing.add(highlight.stroke, highlight.name, highlight.facts);
            if (highlight.ringed)
                describing.addRings(highlight.step.errors, {describing.theme.error, 2.5});
        }
    }

    QString caption(const Scene& scene) const override {
        const Outcome<Search>& found = scene.analysis->search;
        if (!found)
            return Wording::reason(found.why());
        const Search& search = *found;
        const std::optional<std::size_t> step = shownStep(scene.contents.presentation, found);
        if (const Outcome<Allowance>& allowance = scene.analysis->allowance;
            !step && allowance && search.allowed > 0)
            return tr("Here %1. Press Play, or the space bar, to search for a line with %2.")
                .arg(Wording::fewest(allowance->fewest), Wording::atMost(search.allowed));
        if (!step)
            return tr("Press Play, or the space bar, to search for a line that separates the two classes.");
        const QString equation = scene.equation(search.steps[*step].line);
        const SearchStep& current = search.steps[*step];
        const QString limit = Wording::atMost(search.allowed);
        const bool last = *step == search.last();
        if (last && !search.green())
            return captionInVain(search);
        if (*step == search.green())
            return last ? tr("Green: %1 makes %2, and the search ends there.").arg(equation, limit)
                        : tr("Green: %1 is the first line with %2. Is it the one to trust? Go on and see.")
                              .arg(equation, limit);
        if (last && search.green() == search.brown())
            return tr("Only one step had %1. A smaller step finds more.").arg(limit);
        if (last)
            return tr("%Ln line(s) made %1, from green to brown, and they disagree about every point between "
                      "them.",
                      nullptr, static_cast<int>(search.accepted.size()))
                .arg(limit);
        if (*step == search.brown())
            return tr("Brown: %1 is the last line with %2.").arg(equation, limit);
        if (search.shadeOf(*step))
            return search.allowed == 0 ? tr("%1 makes no errors either.").arg(equation)
                                       : tr("%1 is good enough too: %2, and %L3 are allowed.")
                                             .arg(equation, Wording::rating(current, search))
                                             .arg(search.allowed);
        if (search.allowed > 0)
            return tr("Yellow: %1 makes %2. Green takes %3.")
                .arg(equation, Wording::rating(current, search), limit);
        if (current.errors == 0)
            return equation + " — " + Wording::rating(current, search);
        return tr("Yellow: %1 gets %Ln point(s) wrong.", nullptr, static_cast<int>(current.errors))
            .arg(equation);
    }

private:
    static QString captionInVain(const Search& search) {
        if (search.plan.kind == SearchKind::Perceptron)
            return tr("The perceptron stopped at its limit of %L1 corrections, before it found a line with "
                      "%2.")
                .arg(maxPerceptronUpdates)
                .arg(Wording::atMost(search.allowed));
        return tr("There are lines with %1, but this search missed them. Try a smaller step or another "
                  "search.")
            .arg(Wording::atMost(search.allowed));
    }

    /// A line of the search that is named: the current one, green, brown, or the best of a search in vain.
    struct Highlight {
        SearchStep step;
        Stroke stroke;
        QString name;
        QStringList facts;
        QString label; ///< empty where another highlight labels the same line
        bool ringed = false;
    };

    static std::vector<Highlight> highlightsOf(const Scene& scene, const Theme& theme) {
        const std::optional<std::size_t> step = scene.searchStep();
        if (!step)
            return {};
        const Search& search = *scene.analysis->search;
        std::vector<Highlight> highlights;
        // A yellow step at the end only shows why the search ends, and must not outshine what it found.
        const bool epilogue = search.brown() ? *step > *search.brown() : *step == search.last();
        // Once the talk has moved on to other layers or a marker, its ring would pass for the brown line's
        // error.
        const bool movedOn = scene.presentation().layers.size() > 1 || scene.currentMarker;
        if (!epilogue || !movedOn) {
            const SearchStep& current = search.steps[*step];
            const QStringList facts{scene.equation(current.line), Wording::rating(current, search)};
            highlights.push_back({current, theme.searchStroke(search.shadeOf(*step), epilogue ? 2.2 : 4),
                                  Wording::step(*step, search), facts, facts.join('\n'),
                                  !epilogue || search.green()});
        }
        const auto add = [&](std::size_t index, const QString& name, const Stroke& stroke, bool ringed) {
            const QString equation = scene.equation(search.steps[index].line);
            QStringList facts{equation};
            if (search.allowed > 0 && !ringed)
                facts << Wording::rating(search.steps[index], search);
            highlights.push_back({search.steps[index], stroke, name, facts,
                                  index == *step ? QString() : name + '\n' + equation, ringed});
        };
        if (search.green() && step >= search.green())
            add(*search.green(), Wording::greenLine(), theme.searchStroke(0, 3), false);
        if (search.brown() != search.green() && step >= search.brown())
            add(*search.brown(), Wording::brownLine(), theme.searchStroke(1, 3), false);
        if (!search.green() && step == search.last()) {
            const SearchStep& best = search.steps[search.fewestErrors];
            add(search.fewestErrors, tr("Best tried: %1").arg(Wording::errors(best.errors, best.ties)),
                {theme.ink, 2.5, Dash::Long}, true);
        }
        return highlights;
    }

    static void paintHighlight(const Painting& painting, const Highlight& highlight) {
        const Theme& theme = painting.theme;
        const Line& line = highlight.step.line;
        const Stroke& stroke = highlight.stroke;
        // Yellow alone fades on a projector.
        if (stroke.colour == theme.yellow && theme.scheme == ColourScheme::Light)
            painting.canvas.draw(line,
                                 {mixed(stroke.colour, theme.ink, 0.5), stroke.width * 1.4, stroke.dash});
        painting.canvas.draw(line, stroke);
        if (!highlight.label.isEmpty())
            painting.canvas.label(line, highlight.label, stroke.colour);
        if (!highlight.ringed || highlight.step.errors > mostAdornments)
            return;
        const Dataset& data = painting.analysis.data;
        for (const std::size_t index : misclassified(data, line, highlight.step.errors))
            painting.ring({&data.points()[index].at, 1}, {theme.error, 2.5});
    }
};

} // namespace

LayerPointer searchLayer() {
    return std::make_shared<SearchLayer>();
}

} // namespace separatrix::app
