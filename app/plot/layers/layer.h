#pragma once

#include "document/wording.h"
#include "plot/scene.h"

namespace separatrix::app {

struct Ring {
    Point around;
    Stroke stroke;
};

/// A scene, with what every layer would otherwise work out for itself.
struct Painting {
    Canvas& canvas;
    const Scene& scene;
    const Analysis& analysis;
    const Theme& theme;
    MarkStyle marks;
    std::vector<Ring>& rings; ///< drawn last, so that no point hides one

    const Setup& setup() const { return scene.contents.setup; }
    QString equation(const Line& line) const { return Wording::equation(line, setup().frame); }

    /// Whether `outcome` has a value. If not, says why in the place of the thing called `name`.
    template <class T>
    bool has(const Outcome<T>& outcome, const QString& name) const {
        if (!outcome && outcome.computed())
            canvas.describe({.name = name, .absence = outcome.why()});
        return static_cast<bool>(outcome);
    }
    /// Draws, labels and describes a method's line.
    void drawMethod(Method method, const QString& moreDetail = {}) const;
    /// Rings the points at `indices`, unless there are so many that rings would be clutter.
    void ring(const std::vector<std::size_t>& indices, const Stroke& stroke) const;
    void ringErrors(const Line& line, std::size_t errors, const Stroke& stroke) const;
    void drawCentroids(const QColor& joining) const;
};

/// Past this many, rings and spokes are clutter and cost frames.
inline constexpr std::size_t mostAdornments = 50;

/// One layer of the plot. It holds no state, so the screen and every export share it.
class Layer {
public:
    virtual ~Layer() = default;
    /// The switch that turns it on; nothing if it is always on.
    virtual std::optional<LayerId> id() const = 0;
    virtual Needs needs(const Scene&) const { return {}; }
    virtual void paint(const Painting& painting) const = 0;
};

} // namespace separatrix::app
