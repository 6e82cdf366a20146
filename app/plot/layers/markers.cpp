#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

constexpr qsizetype mostPins = 60;
constexpr qsizetype mostLabelledPins = 8;
/// Up to twice as many are drawn in full. Those to neighbours are short, and hide little.
constexpr std::size_t mostDistanceSpokes = 40;
constexpr std::size_t mostNeighbourSpokes = 200;

/// To the points that have a say in the verdict, and round the box of the tree's leaf.
void drawReasons(const Painting& painting, Point from, const Explanation& why) {
    const Theme& theme = painting.theme;
    const std::span<const LabelledPoint> voters =
        why.distances ? spanOf(painting.scene.contents.points) : why.neighbours;
    // Among thousands of points they would hide the boundary, and cost frames.
    constexpr std::size_t mostVoters = 2000;
    // Of a crowd, a sample shows as well that all have a say. An odd stride suits classes that alternate.
    const std::size_t stride = voters.size() / (why.distances ? mostDistanceSpokes : mostNeighbourSpokes) | 1;
    for (std::size_t i = 0; i < voters.size() && voters.size() <= mostVoters; i += stride) {
        const auto [at, label] = voters[i];
        painting.canvas.draw(Segment{from, at},
                             {mixed(theme.paper, theme.colourOf(label), why.distances ? 0.65 : 0.9),
                              why.distances ? 1.3 : 1.8,
                              label == Label::Positive ? Dash::Solid : Dash::Short});
    }
    // Each cut of the path is drawn across what was still open when it was asked.
    Rect open = painting.canvas.view();
    for (const Comparison& cut : why.path) {
        painting.canvas.draw(cut.alongY ? Segment{{open.x0, cut.threshold}, {open.x1, cut.threshold}}
                                        : Segment{{cut.threshold, open.y0}, {cut.threshold, open.y1}},
                             {theme.ink, 2});
        double& low = cut.alongY ? open.y0 : open.x0;
        double& high = cut.alongY ? open.y1 : open.x1;
        (cut.above ? low : high) = std::clamp(cut.threshold, low, high);
    }
    if (!why.path.empty())
        painting.canvas.fill({cornersOf(open)}, {withAlpha(theme.colourOf(why.verdict), 0.16)});
}

void drawPin(const Painting& painting, Point at, std::optional<Verdict> verdict) {
    // On a small plot a whole pin would reach past the room around the points.
    Theme theme = painting.theme;
    theme.scale *= isSmallPlot(painting.canvas.mapping(), theme) ? 0.8 : 1;
    if (painting.canvas.view().contains(at))
        drawMarkerPin(painting.canvas.painter(), theme, painting.canvas.mapping().toPixel(at), verdict);
    painting.canvas.keepClear(at, pinRadius + 2);
}

void drawSmallMarkers(const Painting& painting, std::span<const Verdict> verdicts) {
    const QList<Point>& markers = painting.scene.setup().markers;
    const Point half = painting.canvas.mapping().pixel() * (2 * painting.theme.scale);
    std::vector<LabelledPoint> decided;
    std::vector<Rect> undecided;
    for (qsizetype i = 0; i < markers.size(); ++i) {
        const Point at = markers[i];
        const Verdict verdict = verdicts.empty() ? Verdict::Tie : verdicts[i];
        if (verdict == Verdict::Tie)
            undecided.push_back({at.x - half.x, at.x + half.x, at.y - half.y, at.y + half.y});
        else
            decided.push_back({at, static_cast<Label>(verdict)});
    }
    painting.canvas.fill(undecided, painting.theme.muted);
    drawMarks(painting.canvas, decided, {MarkStyle::Kind::Hollow, markers.size() > 2000 ? 2.0 : 4.0});
}

/// The points to classify: a “?” each, until their classes are asked for.
class MarkersLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(MarkersLayer)

public:
    Needs needs(const Scene& scene) const override {
        if (!scene.shows(Overlay::MarkerClasses) || scene.setup().markers.empty())
            return {};
        const Method chosen = scene.presentation().chosen;
        Needs needs = needsOf(chosen, {Aspect::Verdicts, Aspect::Explanation});
        if (scene.currentMarker && chosen == Method::MeanDistance)
            needs.insert(Product::Decisions);
        return needs;
    }

    void paint(const Painting& painting) const override {
        const Scene& scene = painting.scene;
        if (const Explanation* why = explanationOf(scene))
            drawReasons(painting, scene.setup().markers[*scene.currentMarker], *why);
        if (scene.setup().markers.size() > mostPins)
            drawSmallMarkers(painting, verdictsOf(scene));
    }

    /// The pins, which the ring of a point beneath would deface.
    void paintOver(const Painting& painting) const override {
        const Scene& scene = painting.scene;
        const QList<Point>& markers = scene.setup().markers;
        const std::span<const Verdict> verdicts = verdictsOf(scene);
        const std::optional<qsizetype> current = scene.currentMarker;
        const Explanation* why = explanationOf(scene);
        // On a plot this small a label would cover the points, and the pin shows the class.
        constexpr double leastLabelledWidth = 200;
        const bool labelled =
            painting.canvas.mapping().area().width() >= leastLabelledWidth * painting.theme.scale;
        for (qsizetype i = 0; markers.size() <= mostPins && i < markers.size(); ++i) {
            drawPin(painting, markers[i], verdicts.empty() ? std::nullopt : std::optional(verdicts[i]));
            const bool repeats = markers.indexOf(markers[i]) < i || (why && markers[i] == markers[*current]);
            if (labelled && !verdicts.empty() && !repeats && markers.size() <= mostLabelledPins)
                painting.canvas.label(markers[i], pinRadius + 4,
                                      Wording::verdict(verdicts[i], scene.setup().names),
                                      painting.theme.colourOf(verdicts[i]));
        }
        if (!current)
            return;
        if (markers.size() > mostPins)
            drawPin(painting, markers[*current], why ? std::optional(why->verdict) : std::nullopt);
        if (const QStringList lines = findingsAt(scene, markers[*current], why); labelled && !lines.empty())
            painting.canvas.label(markers[*current], pinRadius + 5, lines.join('\n'),
                                  why ? painting.theme.colourOf(why->verdict) : painting.theme.ink);
    }

    void describe(const Describing& describing) const override {
        const Scene& scene = describing.scene;
        if (scene.setup().markers.empty())
            return;
        const std::span<const Verdict> verdicts = verdictsOf(scene);
        if (verdicts.empty())
            describing.add(MarkerSwatch{}, tr("point to classify"));
        for (const Verdict verdict : {Verdict::Positive, Verdict::Negative, Verdict::Tie})
            if (std::ranges::find(verdicts, verdict) != verdicts.end())
                describing.add(MarkerSwatch{verdict},
                               tr("classified as %1").arg(Wording::verdict(verdict, scene.setup().names)));
        if (const Method chosen = scene.presentation().chosen;
            scene.shows(Overlay::MarkerClasses) && !scene.shows(chosen))
            describing.has(describing.analysis.verdicts[chosen], layerTitle(chosen));
    }

    QString caption(const Scene& scene) const override {
        const Method chosen = scene.presentation().chosen;
        const Explanation* why = explanationOf(scene);
        if (!why)
            return Wording::reason(scene.analysis->explanations[chosen].why());
        QString text =
            tr("%1 says “%2” at %3.")
                .arg(layerTitle(chosen), Wording::verdict(why->verdict, scene.setup().names),
                     Wording::point(scene.setup().markers[*scene.currentMarker], scene.setup().frame));
        if (const std::optional<Route> route = scene.currentRoute())
            text += ' ' + Wording::route(*route);
        return text;
    }

private:
    /// Empty unless they are on show, and are of these markers.
    static std::span<const Verdict> verdictsOf(const Scene& scene) {
        const auto& verdicts = scene.analysis->verdicts[scene.presentation().chosen];
        if (!scene.shows(Overlay::MarkerClasses) || !verdicts ||
            std::ssize(*verdicts) != scene.setup().markers.size())
            return {};
        return *verdicts;
    }

    static const Explanation* explanationOf(const Scene& scene) {
        const Outcome<Explanation>& why = scene.analysis->explanations[scene.presentation().chosen];
        return scene.currentMarker && why && !verdictsOf(scene).empty() ? &*why : nullptr;
    }

    static QStringList findingsAt(const Scene& scene, Point marker, const Explanation* why) {
        const auto nameOf = [&](Verdict verdict) {
            return Wording::verdict(verdict, scene.setup().names).simplified();
        };
        QStringList lines;
        if (why)
            lines << nameOf(why->verdict) << Wording::reasons(*why, scene.setup());
        if (scene.shows(Overlay::ErrorBands) && scene.analysis->price)
            lines << Wording::price(*scene.analysis->price, scene.setup().names);
        const Outcome<Search>& search = scene.analysis->search;
        if (const std::optional<std::size_t> step = scene.searchStep())
            for (const auto& [index, name] :
                 {std::pair(search->green(), Wording::greenLine()), {search->brown(), Wording::brownLine()}})
                if (index && *step >= *index)
                    lines << name + ": " +
                                 nameOf(classify(scene.analysis->data, search->steps[*index].line, marker));
        return lines;
    }
};

} // namespace

LayerPointer markersLayer() {
    return std::make_shared<MarkersLayer>();
}

} // namespace separatrix::app
