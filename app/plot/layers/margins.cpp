#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// More would paint the plot over.
constexpr std::size_t mostMargins = 300;

/// The user's own line, else the featured method's, else the search's.
std::optional<Line> lineInHand(const Scene& scene) {
    const Analysis& analysis = *scene.analysis;
    if (scene.shows(Overlay::OwnLine) && analysis.ownLine)
        return analysis.ownLine->rated.line;
    if (const std::optional<Method> method = scene.presentation().featured();
        method && analysis.lines[*method])
        return analysis.lines[*method]->line;
    if (const std::optional<std::size_t> step = scene.searchStep())
        return analysis.search->steps[*step].line;
    return std::nullopt;
}

/// The slope searches keep their lines as y = k·x + b, whose value at a point is its offset along y.
bool measuresAlongY(const Line& line) {
    return std::abs(line.w1) == 1 && line.w0 != 0;
}

Point footOf(const Dataset& data, const Line& line, Point p) {
    return measuresAlongY(line) ? Point{p.x, p.y - line.valueAt(p) / line.w1} : nearestOn(data, line, p);
}

/// In the data's units even on standardised axes, as the gap between the two means is.
QString meanOf(const Dataset& data, const Line& line, Label label) {
    const double side = static_cast<int>(label) * line.valueAt(data.centroid(label));
    return Wording::number(measuresAlongY(line) ? side : side / std::hypot(line.w0, line.w1), 4);
}

/// Draws each point’s margin to the line in hand, and each class’s mean margin.
class MarginsLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(MarginsLayer)

public:
    void paint(const Painting& painting) const override {
        const std::optional<Line> line = lineInHand(painting.scene);
        if (!line)
            return;
        const Theme& theme = painting.theme;
        const Dataset& data = painting.analysis.data;
        if (data.points().size() <= mostMargins)
            for (const LabelledPoint& point : data.points())
                painting.canvas.draw(Segment{point.at, footOf(data, *line, point.at)},
                                     {mixed(theme.paper, theme.colourOf(point.label), 0.6), 1.4});
        // A margin is linear, so the mean of a class's margins is the margin of its centroid.
        for (const Label label : {Label::Positive, Label::Negative}) {
            const LabelledPoint centroid{data.centroid(label), label};
            const Segment margin{centroid.at, footOf(data, *line, centroid.at)};
            painting.canvas.draw(margin, {theme.paper, 7});
            painting.canvas.draw(margin, {theme.colourOf(label), 4});
            painting.drawCentres({&centroid, 1}, {});
            painting.canvas.label((margin.from + margin.to) * 0.5, 10,
                                  tr("mean %1").arg(meanOf(data, *line, label)), theme.colourOf(label));
        }
    }

    void describe(const Describing& describing) const override {
        const std::optional<Line> line = lineInHand(describing.scene);
        if (!line)
            return describing.add({}, describing.title(), {tr("Show a line first.")});
        const Dataset& data = describing.analysis.data;
        describing.add(
            Stroke{describing.theme.muted, 1.4}, describing.title(),
            {measuresAlongY(*line) ? tr("measured along y") : tr("measured as distances"),
             tr("means %1 and %2")
                 .arg(meanOf(data, *line, Label::Positive), meanOf(data, *line, Label::Negative))});
    }

    QString caption(const Scene& scene) const override {
        const std::optional<Line> line = lineInHand(scene);
        if (!line)
            return tr("Margins run from the points to a line. Show a line, or play the search.");
        return measuresAlongY(*line) ? tr("A point’s margin is how far it lies on its own side of the line, "
                                          "here measured along y. The thick ones are each class’s mean.")
                                     : tr("A point’s margin is its distance from the line, negative on the "
                                          "wrong side. The thick ones are each class’s mean.");
    }
};

} // namespace

LayerPointer marginsLayer() {
    return std::make_shared<MarginsLayer>();
}

} // namespace separatrix::app
