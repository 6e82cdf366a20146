#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The line that the user drags by two handles.
class OwnLineLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(OwnLineLayer)

public:
    Needs needs(const Scene&) const override { return {Product::OwnLine}; }

    void paint(const Painting& painting) const override {
        const Segment handles = ownLineOf(painting.scene.setup());
        const Stroke stroke = painting.theme.ownStroke();
        if (const std::optional<Line> line = lineThrough(handles)) {
            painting.canvas.draw(*line, stroke);
            painting.canvas.label(
                *line,
                (layerTitle(Overlay::OwnLine) + '\n' + Wording::listed(factsOf(painting.analysis))).trimmed(),
                stroke.colour);
            if (painting.analysis.ownLine)
                painting.ring(painting.analysis.ownLine->training.wrong, {stroke.colour, 2.5});
        }
        if (painting.canvas.surface().kind == Surface::Kind::Screen) {
            painting.canvas.handle(handles.from, stroke.colour);
            painting.canvas.handle(handles.to, stroke.colour);
        }
    }

    void describe(const Describing& describing) const override {
        const std::optional<Line> line = lineThrough(ownLineOf(describing.scene.setup()));
        if (!line)
            return;
        const Stroke stroke = describing.theme.ownStroke();
        describing.add(stroke, describing.title(),
                       QStringList{describing.scene.equation(*line)} + factsOf(describing.analysis));
        if (describing.analysis.ownLine)
            describing.addRings(describing.analysis.ownLine->rated.errors, stroke);
    }

    QString caption(const Scene&) const override {
        return tr("Drag the two handles to draw the line that you would trust. Then open the comparison to "
                  "see how it does.");
    }

private:
    static QStringList factsOf(const Analysis& analysis) {
        if (!analysis.ownLine)
            return {};
        const RatedLine& rated = analysis.ownLine->rated;
        return {Wording::errors(rated.errors, rated.ties), Wording::gap(rated.marginGap),
                Wording::margin(rated.margin)};
    }
};

} // namespace

LayerPointer ownLineLayer() {
    return std::make_shared<OwnLineLayer>();
}

} // namespace separatrix::app
