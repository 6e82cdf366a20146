#pragma once

#include "plot/canvas.h"

namespace separatrix::app {

/// How points are drawn. The classes differ in shape in every style.
struct MarkStyle {
    /// SwappedBug is for where the caterpillars are +1.
    enum class Kind : std::uint8_t { Bug, SwappedBug, Solid, Pale, Hollow, Halo };
    Kind kind = Kind::Solid;
    double radius = 5; ///< in pixels at theme scale 1
    double opacity = 1;

    bool isBug() const { return kind == Kind::Bug || kind == Kind::SwappedBug; }
    /// Whether the points would bury a line that is drawn under them.
    bool isDense() const { return opacity < 1 || radius < 4; }
    /// Whether they are so many that they merge, and a line on them needs a clear edge.
    bool isCloud() const { return radius < 2.5; }
};

/// Whether it is as small as a figure one column wide, or one of several side by side.
bool isSmallPlot(const Mapping& mapping, const Theme& theme);
/// Bugs where they have room, else plain marks that shrink and turn translucent as they crowd.
MarkStyle markStyleFor(std::span<const LabelledPoint> points, const Mapping& mapping, const Theme& theme,
                       std::optional<Label> beetles);
/// A mark for each point.
void drawMarks(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style);
/// The same for the data itself, where points that share a spot show their count and mix.
void drawPoints(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style);
/// One mark as vectors, for legends.
void drawMark(QPainter& painter, const Theme& theme, QPointF centre, Label label, MarkStyle style);

struct Ring {
    Point around;
    Stroke stroke;
};

/// Just past the corners of a triangle of that radius.
double ringRadius(double mark);
/// Around points that are drawn in that style. Points that overlap share a ring.
void drawRings(Canvas& canvas, std::span<const Ring> rings, MarkStyle style);

inline constexpr double pinRadius = 11;
/// A marker: a “?”, or the mark of its class, in a ring.
void drawMarkerPin(QPainter& painter, const Theme& theme, QPointF centre, std::optional<Verdict> verdict);

} // namespace separatrix::app
