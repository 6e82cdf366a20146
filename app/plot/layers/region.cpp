#include "plot/layers/areas.h"
#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Shades the union of all separating lines.
class RegionLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(RegionLayer)

public:
    Needs needs(const Scene&) const override { return {Product::Region, Product::FrameRegion}; }

    void paint(const Painting& painting) const override {
        const Outcome<Region>& region = painting.analysis.region;
        if (!region)
            return;
        const Theme& theme = painting.theme;
        painting.canvas.fill(region->polygons, fillIn(painting.scene, theme));
        for (const Polygon& polygon : region->polygons)
            for (const Polyline& edge : edgesInside(polygon, region->rect))
                painting.canvas.draw(edge, {mixed(theme.paper, theme.green, 0.65), 1.2});
    }

    void describe(const Describing& describing) const override {
        const Outcome<Region>& region = describing.analysis.frameRegion;
        if (describing.has(region, describing.title()))
            describing.add(fillIn(describing.scene, describing.theme), describing.title(),
                           {tr("area in the frame %1").arg(Wording::number(region->area))});
    }

    QString caption(const Scene& scene) const override {
        return textOrReason(scene.analysis->region,
                            tr("Zero-error lines fill the shaded region. Every point in it gets "
                               "one class from some of them, and the other from the rest."));
    }

private:
    static Fill fillIn(const Scene& scene, const Theme& theme) {
        // Over the class colours, or with no colour at all, one more tint could not be told from them.
        const bool hatched = theme.scheme == ColourScheme::Greyscale || scene.shows(Overlay::ClassColours);
        return hatched ? Fill{withAlpha(theme.green, 0.45), Hatch::Falling}
                       : Fill{withAlpha(theme.green, 0.2)};
    }
};

} // namespace

LayerPointer regionLayer() {
    return std::make_shared<RegionLayer>();
}

} // namespace separatrix::app
