#include "plot/layers/areas.h"
#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Nested shades of the places that good lines dispute, strongest for the fewest errors.
class ErrorBandsLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(ErrorBandsLayer)

public:
    Needs needs(const Scene& scene) const override {
        Needs needs{Product::Bands, Product::FrameRegion};
        if (scene.currentMarker)
            needs.insert(Product::Price);
        return needs;
    }

    void paint(const Painting& painting) const override {
        const Outcome<Bands>& bands = painting.analysis.bands;
        if (!bands)
            return;
        const std::vector<ErrorBand>& nested = bands->nested;
        for (std::size_t i = nested.size(); i-- > 0;) {
            // Each is filled only outside the next, so that no place is tinted twice.
            const Fill fill = fillOf(painting.scene, painting.theme, i, nested.size());
            if (fill.hatch == Hatch::None || i + 1 == nested.size())
                painting.canvas.fillDifference(nested[i].polygons,
                                               i > 0 && fill.hatch == Hatch::None ? nested[i - 1].polygons
                                                                                  : std::vector<Polygon>(),
                                               fill);
            if (i == 0 || i + 1 == nested.size() || fill.hatch != Hatch::None)
                for (const Polygon& agreed : nested[i].agreed)
                    for (const Polyline& edge : edgesInside(agreed, bands->rect))
                        painting.canvas.draw(edge, painting.theme.hairline(painting.theme.green));
        }
    }

    void describe(const Describing& describing) const override {
        const Analysis& analysis = describing.analysis;
        if (!describing.has(analysis.bands, describing.title()))
            return;
        const std::vector<ErrorBand>& nested = analysis.bands->nested;
        for (std::size_t i = 0; i < nested.size(); ++i) {
            QStringList facts;
            if (nested.back().errors == 0 && analysis.frameRegion)
                facts << tr("area in the frame %1").arg(Wording::number(analysis.frameRegion->area));
            describing.add(fillOf(describing.scene, describing.theme, i, nested.size()),
                           tr("Lines with %1").arg(Wording::atMost(nested[i].errors)), facts);
        }
    }

    QString caption(const Scene& scene) const override {
        const Analysis& analysis = *scene.analysis;
        if (!analysis.allowance)
            return Wording::reason(analysis.allowance.why());
        const Allowance& allowance = *analysis.allowance;
        const QString fewest = Wording::fewest(allowance.fewest);
        if (!analysis.bands)
            return tr("Here %1.").arg(fewest) + ' ' + Wording::reason(analysis.bands.why());
        if (allowance.coversGuessing())
            return tr("Here %1. With %L2 allowed, no line does clearly better than always answering the "
                      "larger class.")
                .arg(fewest)
                .arg(allowance.allowed);
        if (allowance.allowed == 0)
            return tr("Zero-error lines fill the shaded region. Every point in it gets one class from some "
                      "of them, and the other from the rest.");
        return tr("Here %1. Lines with %2 fill the shaded region, and disagree about every point in it: the "
                  "stronger the shade, the better the lines.")
            .arg(fewest, Wording::atMost(allowance.allowed));
    }

private:
    static Fill fillOf(const Scene& scene, const Theme& theme, std::size_t index, std::size_t count) {
        // Over the class colours, more tints could not be told from them.
        if (scene.shows(Overlay::ClassColours))
            return {withAlpha(theme.green, 0.45), Hatch::Falling};
        const double outward = count == 1 ? 0.7 : static_cast<double>(index) / static_cast<double>(count - 1);
        return {withAlpha(theme.green, 0.34 - 0.25 * outward)};
    }
};

} // namespace

LayerPointer errorBandsLayer() {
    return std::make_shared<ErrorBandsLayer>();
}

} // namespace separatrix::app
