#pragma once

#include "language/wording.h"
#include "plot/scene.h"

namespace separatrix::app {

/// Past this many, rings and spokes are clutter and cost frames.
inline constexpr std::size_t mostAdornments = 50;

/// A scene being drawn, with what every layer would otherwise work out for itself.
struct Painting {
    Canvas& canvas;
    const Scene& scene;
    const Analysis& analysis;
    const Theme& theme;
    MarkStyle marks;
    std::vector<Ring>& rings; ///< drawn last, so that no point hides one

    /// Rings those points, unless there are so many that rings would be clutter.
    void ring(std::span<const Point> points, const Stroke& stroke) const;
    /// Has labels, the legend and the inset keep off their marks.
    void keepClear(std::span<const LabelledPoint> points) const;
    /// A cross for each, and a dotted line between the two.
    void drawCentres(std::span<const LabelledPoint> centres, const QColor& joining) const;
};

/// A scene being put into words, for the legend and the panels.
struct Describing {
    const Scene& scene;
    const Analysis& analysis;
    const Theme& theme;
    std::optional<LayerId> layer;
    QList<Key>& keys;

    /// The title of the layer's switch.
    QString title() const { return layerTitle(*layer); }
    void add(Swatch swatch, QString name, const QStringList& facts = {}) const;
    void addAbsence(QString name, Absence reason) const;
    /// The key to what Painting::ring() draws for that many errors.
    void addRings(std::size_t errors, const Stroke& stroke, const QString& name = {}) const;
    /// Whether `outcome` has a value. If not, says why in the place of the thing called `name`.
    template <class T>
    bool has(const Outcome<T>& outcome, const QString& name) const {
        if (!outcome && outcome.computed())
            addAbsence(name, outcome.why());
        return static_cast<bool>(outcome);
    }
};

/// One layer of the plot. It holds no state, so the screen and every export share it.
class Layer {
public:
    virtual ~Layer() = default;
    virtual Needs needs(const Scene&) const { return {}; }
    /// Tints of the plane. They go under what any layer paints, so that they veil no point.
    virtual void paintGround(const Painting&) const {}
    virtual void paint(const Painting&) const {}
    /// What lies on top of the plot, even of the rings.
    virtual void paintOver(const Painting&) const {}
    virtual void describe(const Describing&) const {}
    virtual QString caption(const Scene&) const { return {}; }
};

/// Whether the plane is shaded by the probability that `method` gives.
bool shadesProbability(const Scene& scene, Method method);

/// `text`, or the reason why `outcome` has no value.
template <class T>
QString textOrReason(const Outcome<T>& outcome, const QString& text) {
    return outcome ? text : Wording::reason(outcome.why());
}

} // namespace separatrix::app
