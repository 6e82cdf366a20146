#include "plot/layers/areas.h"
#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Whether a word at `at` would lie among the points. A thousand of them are enough to tell.
bool isCrowded(Point at, const Rect& rect, const PointList& points) {
    const qsizetype stride = points.size() / 1000 + 1;
    for (qsizetype i = 0; i < points.size(); i += stride)
        if (std::abs(points[i].at.x - at.x) < 0.2 * rect.width() &&
            std::abs(points[i].at.y - at.y) < 0.04 * rect.height())
            return true;
    return false;
}

/// A free spot of that class's area near the edge of the plot, if there is one.
std::optional<Point> spotIn(const Boundary& boundary, Label label, const Scene& scene) {
    const Rect& rect = boundary.rect;
    const std::vector<Polygon> area = areaOf(boundary, label);
    for (const Point share : {Point{0.04, 0.72},
                              {0.96, 0.4},
                              {0.04, 0.08},
                              {0.96, 0.8},
                              {0.04, 0.94},
                              {0.96, 0.12},
                              {0.5, 0.96},
                              {0.5, 0.05}}) {
        const Point at{rect.x0 + share.x * rect.width(), rect.y0 + share.y * rect.height()};
        // The word runs from there towards the middle, and may be a fifth of the plot long.
        const double left = at.x - share.x * 0.2 * rect.width();
        const Rect word{left, left + 0.2 * rect.width(), at.y - 0.035 * rect.height(),
                        at.y + 0.035 * rect.height()};
        const auto strikes = [&](const Polyline& curve) { return !clipPolyline(curve, word).empty(); };
        if (std::ranges::count_if(area, [&](const Polygon& ring) { return encloses(ring, at); }) % 2 == 1 &&
            !isCrowded(at, rect, scene.contents.points) &&
            !(scene.shows(Overlay::TestPoints) && isCrowded(at, rect, scene.setup().test)) &&
            std::ranges::none_of(boundary.curves, strikes))
            return at;
    }
    return std::nullopt;
}

/// Tints the plane with the class that the chosen method gives it.
class ClassColoursLayer : public Layer {
public:
    Needs needs(const Scene& scene) const override {
        return needsOf(scene.presentation().chosen, {Aspect::Boundary});
    }

    void paintGround(const Painting& painting) const override {
        const Outcome<Boundary>& boundary = boundaryOf(painting.scene);
        // Shades of probability say more than one tint, and would be muddied by it.
        if (boundary && !shadesProbability(painting.scene, painting.scene.presentation().chosen))
            for (const Label label : {Label::Positive, Label::Negative})
                painting.canvas.fill(areaOf(*boundary, label), painting.theme.areaOf(label));
    }

    void paint(const Painting& painting) const override {
        const Outcome<Boundary>& boundary = boundaryOf(painting.scene);
        if (!boundary)
            return;
        const Theme& theme = painting.theme;
        const Names names = Wording::shown(painting.scene.setup().names);
        for (const Label label : {Label::Positive, Label::Negative}) {
            // So that the areas are not told by colour alone.
            if (const std::optional<Point> spot = spotIn(*boundary, label, painting.scene))
                painting.canvas.watermark(*spot, names.of(label), theme.colourOf(label),
                                          {names.of(opposite(label))});
        }
    }

    void describe(const Describing& describing) const override {
        if (!describing.has(boundaryOf(describing.scene), describing.title()))
            return;
        if (shadesProbability(describing.scene, describing.scene.presentation().chosen))
            return;
        const Names names = Wording::shown(describing.scene.setup().names);
        for (const Label label : {Label::Positive, Label::Negative})
            describing.add(describing.theme.areaOf(label),
                           QStringLiteral("%1: %2").arg(layerTitle(describing.scene.presentation().chosen),
                                                        names.of(label)));
    }

    QString caption(const Scene& scene) const override {
        return textOrReason(boundaryOf(scene), styleOf(scene.presentation().chosen).sentence());
    }

private:
    static const Outcome<Boundary>& boundaryOf(const Scene& scene) {
        return scene.analysis->boundaries[scene.presentation().chosen];
    }
};

} // namespace

LayerPointer classColoursLayer() {
    return std::make_shared<ClassColoursLayer>();
}

} // namespace separatrix::app
