#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// These rings are thinner and paler, so more of them fit than of errors.
constexpr std::size_t mostSupportRings = 400;

Stroke supportStroke(const Theme& theme, const QColor& colour) {
    return {mixed(theme.paper, colour, 0.88), 1.8};
}

/// Whether a boundary needs a clear edge to lift it out of the points. That would rub out another near it.
bool needsEdge(const Painting& painting) {
    return painting.marks.isCloud() && methodsIn(painting.scene.presentation().layers).size() == 1;
}

/// Whether it is a loop so tight that a bold stroke would hide the marks inside.
bool isIslet(const Painting& painting, const Polyline& curve) {
    if (curve.size() < 3 || curve.front() != curve.back())
        return false;
    const Rect bounds = *boundsOf(curve);
    const Point pixel = painting.canvas.mapping().pixel();
    const double across = std::min(bounds.width() / pixel.x, bounds.height() / pixel.y);
    return across < 6 * painting.marks.radius * painting.theme.scale && !painting.marks.isBug();
}

Stroke cutStroke(const Theme& theme, const QColor& colour, double width) {
    return {mixed(theme.paper, colour, 0.7), width, Dash::Short};
}

Fill probabilityFill(const Theme& theme, double probability) {
    const QColor colour = theme.areaOf(probability > 0.5 ? Label::Positive : Label::Negative).colour;
    // The surest shade is little darker than the class's usual tint, or the points would fade into it.
    return {withAlpha(colour, colour.alphaF() * 2.8 * std::abs(probability - 0.5))};
}

/// From the colour of class −1 through the paper to that of class +1, in a band between each two levels.
void paintProbabilities(const Painting& painting, const std::vector<ProbabilityLevel>& levels) {
    for (std::size_t band = 0; band <= levels.size(); ++band) {
        const double low = band == 0 ? 0 : levels[band - 1].probability;
        const double high = band == levels.size() ? 1 : levels[band].probability;
        const std::vector<Polygon> outer =
            band == 0 ? std::vector<Polygon>{cornersOf(painting.canvas.view())} : levels[band - 1].area;
        painting.canvas.fillDifference(outer,
                                       band == levels.size() ? std::vector<Polygon>() : levels[band].area,
                                       probabilityFill(painting.theme, (low + high) / 2));
    }
}

void paintEvidence(const Painting& painting, const Evidence& evidence, const QColor& colour) {
    Canvas& canvas = painting.canvas;
    const Theme& theme = painting.theme;
    for (const Polyline& margin : evidence.margins)
        canvas.draw(margin, theme.hairline(colour));
    for (const Cut& cut : evidence.cuts)
        canvas.draw(cut.segment, cutStroke(theme, colour, cut.depth == 0 ? 1.8 : 1.1));
    for (const Ellipse& ellipse : evidence.ellipses)
        canvas.draw(ellipse.outline, {mixed(theme.paper, theme.colourOf(ellipse.label), 0.7), 1.3});
    if (evidence.supportVectors.size() <= mostSupportRings) {
        const auto earlier = std::ssize(painting.rings);
        for (const Point support : evidence.supportVectors)
            painting.rings.push_back({support, supportStroke(theme, colour)});
        // They go under the rings of another method's errors.
        std::ranges::rotate(painting.rings, painting.rings.begin() + earlier);
    }
    painting.drawCentres(evidence.centres, colour);
}

/// Any method: its line or curve, its errors, and what it shows of why it decides.
class MethodLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(MethodLayer)

public:
    explicit MethodLayer(Method method) : method_(method) {}

    Needs needs(const Scene& scene) const override {
        Needs needs =
            needsOf(method_, {infoOf(method_).bends ? Aspect::Boundary : Aspect::Line, Aspect::Score});
        if (showsEvidence(scene))
            needs.insert(MethodNeed{method_, Aspect::Evidence});
        return needs;
    }

    void paintGround(const Painting& painting) const override {
        const Outcome<Evidence>& evidence = painting.analysis.evidence[method_];
        if (!evidence || !showsEvidence(painting.scene))
            return;
        if (shadesProbability(painting.scene, method_))
            paintProbabilities(painting, evidence->probabilities);
        // It pales its own class colours, as the verdicts in it are less sure, and leaves another method's
        // alone.
        const Theme& theme = painting.theme;
        if (!painting.scene.shows(Overlay::ClassColours))
            painting.canvas.fill(evidence->corridor, {withAlpha(theme.strokeOf(method_).colour, 0.12)});
        else if (painting.scene.presentation().chosen == method_)
            painting.canvas.fill(evidence->corridor, {withAlpha(theme.paper, 0.55)});
    }

    void paint(const Painting& painting) const override {
        const Scene& scene = painting.scene;
        const Stroke stroke = painting.theme.strokeOf(method_);
        if (const Outcome<Evidence>& evidence = painting.analysis.evidence[method_];
            evidence && showsEvidence(scene))
            paintEvidence(painting, *evidence, stroke.colour);
        if (const Outcome<RatedLine>& rated = painting.analysis.lines[method_])
            paintLine(painting, rated->line, stroke);
        else if (const Outcome<Boundary>& boundary = painting.analysis.boundaries[method_])
            paintCurves(painting, boundary->curves, stroke);
        if (const Outcome<Score>& score = painting.analysis.scores[method_]; score && isFeatured(scene))
            painting.ring(score->wrong, ringStroke(scene, painting.theme));
    }

    void describe(const Describing& describing) const override {
        const Analysis& analysis = describing.analysis;
        const Outcome<Score>& score = analysis.scores[method_];
        if (!describing.has(score, describing.title()))
            return;
        const Outcome<RatedLine>& rated = analysis.lines[method_];
        QStringList facts;
        if (rated)
            facts << describing.scene.equation(rated->line);
        facts << describing.scene.settingsOf(method_) << Wording::errors(*score);
        if (const Outcome<Score>& test = analysis.testScores[method_];
            test && describing.scene.shows(Overlay::TestPoints))
            facts << tr("on the test set %1").arg(Wording::errors(*test));
        if (const MethodStyle::Merit merit = styleOf(method_).merit;
            rated && merit != MethodStyle::Merit::None)
            facts << (merit == MethodStyle::Merit::Margin ? Wording::margin(rated->clearance)
                                                          : Wording::gap(rated->marginGap));
        describing.add(describing.theme.strokeOf(method_), describing.title(), facts);
        if (isFeatured(describing.scene))
            describing.addRings(score->errors(), ringStroke(describing.scene, describing.theme));
        if (const Outcome<Evidence>& evidence = analysis.evidence[method_];
            evidence && showsEvidence(describing.scene))
            describeEvidence(describing, *evidence);
        if (leavesTiesBlank(describing.scene))
            describing.add(Fill{describing.theme.paper}, tr("tie (no class)"));
        if (const std::optional<Absence> reason = whyNoCurve(describing.scene))
            describing.addAbsence(describing.title(), *reason);
    }

    QString caption(const Scene& scene) const override {
        if (const std::optional<Absence> reason = whyNoCurve(scene))
            return Wording::reason(*reason);
        return textOrReason(scene.analysis->scores[method_], styleOf(method_).sentence());
    }

private:
    void describeEvidence(const Describing& describing, const Evidence& evidence) const {
        const Theme& theme = describing.theme;
        const QColor colour = theme.strokeOf(method_).colour;
        if (!evidence.ellipses.empty())
            describing.add(RingSwatch{{mixed(theme.paper, theme.muted, 0.7), 1.3}, RingSwatch::Kind::Ellipse},
                           tr("1 and 2 σ"));
        if (!evidence.cuts.empty())
            describing.add(cutStroke(theme, colour, 1.1), tr("its cuts"));
        if (const std::size_t count = evidence.supportVectors.size(); count > 0)
            describing.add(count <= mostSupportRings ? Swatch(RingSwatch{supportStroke(theme, colour),
                                                                         RingSwatch::Kind::SupportVector})
                                                     : Swatch(),
                           tr("%Ln support vector(s)", nullptr, static_cast<int>(count)));
        if (!shadesProbability(describing.scene, method_))
            return;
        const double sure = evidence.probabilities.back().probability;
        const Names names = Wording::shown(describing.scene.setup().names);
        for (const Label label : {Label::Positive, Label::Negative})
            describing.add(probabilityFill(theme, label == Label::Positive ? (1 + sure) / 2 : (1 - sure) / 2),
                           tr("over %1% likely %2").arg(Wording::number(100 * sure), names.of(label)));
    }

    bool leavesTiesBlank(const Scene& scene) const {
        const Outcome<Boundary>& boundary = scene.analysis->boundaries[method_];
        return scene.shows(Overlay::ClassColours) && scene.presentation().chosen == method_ && boundary &&
               boundary->complete && !boundary->undecidedArea.empty();
    }

    bool isFeatured(const Scene& scene) const { return scene.presentation().featured() == method_; }

    bool showsEvidence(const Scene& scene) const {
        // More corridors and ellipses than these could not be told apart.
        constexpr std::size_t mostWithEvidence = 3;
        return isFeatured(scene) || methodsIn(scene.presentation().layers).size() <= mostWithEvidence;
    }

    /// Red rings are the search's while it is on show.
    Stroke ringStroke(const Scene& scene, const Theme& theme) const {
        return {scene.searchStep() ? theme.strokeOf(method_).colour : theme.error, 2.5};
    }

    std::optional<Absence> whyNoCurve(const Scene& scene) const {
        const Outcome<Boundary>& boundary = scene.analysis->boundaries[method_];
        if (!infoOf(method_).bends || !boundary.computed() || !scene.analysis->scores[method_])
            return std::nullopt;
        if (!boundary || !boundary->complete)
            return boundary ? Absence::UnresolvedBoundary : boundary.why();
        // A view that has been zoomed away from the curve needs no excuse.
        const bool missing = boundary->curves.empty() && !scene.presentation().view;
        return missing ? std::optional(Absence::NoBoundary) : std::nullopt;
    }

    void paintLine(const Painting& painting, const Line& line, const Stroke& stroke) const {
        // Among the search's lines too, a clear edge lifts it out of them.
        if (painting.scene.searchStep() || needsEdge(painting))
            painting.canvas.draw(line, {painting.theme.paper, stroke.width + 3});
        painting.canvas.draw(line, stroke);
        constexpr std::size_t mostLayersWithRoom = 4;
        const bool roomy = painting.scene.presentation().layers.size() <= mostLayersWithRoom;
        const QString name = layerTitle(method_);
        painting.canvas.label(line, roomy ? name + '\n' + painting.scene.equation(line) : name,
                              stroke.colour);
    }

    void paintCurves(const Painting& painting, const std::vector<Polyline>& curves,
                     const Stroke& stroke) const {
        std::vector<Polyline> islets;
        std::vector<Polyline> others;
        std::ranges::partition_copy(curves, std::back_inserter(islets), std::back_inserter(others),
                                    [&](const Polyline& curve) { return isIslet(painting, curve); });
        if (needsEdge(painting))
            painting.canvas.draw(others, {painting.theme.paper, stroke.width + 3});
        painting.canvas.draw(others, stroke);
        painting.canvas.draw(islets, {stroke.colour, stroke.width / 2});
        if (!curves.empty())
            painting.canvas.label(*std::ranges::max_element(curves, {}, &Polyline::size), layerTitle(method_),
                                  stroke.colour);
    }

    Method method_;
};

} // namespace

LayerPointer methodLayer(Method method) {
    return std::make_shared<MethodLayer>(method);
}

} // namespace separatrix::app
