#pragma once

#include "plot/canvas.h"

namespace separatrix::app {

/// How points are drawn. The classes differ in shape in every style.
struct MarkStyle {
    enum class Kind : std::uint8_t { Bug, Solid, Pale, Hollow, Halo };
    Kind kind = Kind::Solid;
    double radius = 5; ///< in pixels at theme scale 1

    /// Whether the points would bury a line that is drawn under them.
    bool isDense() const { return radius < 4; }
};

/// Bugs where they have room, else plain marks that shrink as the crowd grows.
MarkStyle markStyleFor(std::span<const LabelledPoint> points, const Mapping& mapping, double scale,
                       bool bugs);
void drawMarks(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style);
/// One mark as vectors, for legends.
void drawMark(QPainter& painter, const Theme& theme, QPointF centre, Label label, MarkStyle style);

struct Ring {
    Point around;
    Stroke stroke;
};

/// Around points that are drawn in that style.
void drawRings(Canvas& canvas, std::span<const Ring> rings, MarkStyle style);

inline constexpr double pinRadius = 11;
/// A marker: a “?”, or the mark of its class, in a ring.
void drawMarkerPin(QPainter& painter, const Theme& theme, QPointF centre, std::optional<Verdict> verdict);

} // namespace separatrix::app
