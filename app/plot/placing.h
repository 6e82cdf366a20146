#pragma once

// Finds where a box of words covers the least of a plot. Everything here is in pixels.

#include "plot/canvas.h"

namespace separatrix::app {

/// The area that `box` shares with `others`.
double overlap(const QRectF& box, const QList<QRectF>& others);
/// How much of the labelled lines the box would hide, as an area.
double linesHidden(const QRectF& box, const QList<Callout>& callouts);
QRectF movedInside(QRectF box, const QRectF& area);

/// Boxes that hold every point in view with `reach` around it: at most a thousand, however many the points.
QList<QRectF> footprintsOf(std::span<const LabelledPoint> points, const Mapping& mapping, double reach);

struct Place {
    QRectF box;
    double covered = 0; ///< of the spots that were to be kept clear
    bool inCorner = true;
    double hidden = 0; ///< of the lines
};

/// The corner of `room`, or else the middle of a side, where a box covers the least of `clear`, and then of
/// the lines: the eye carries a line on behind a box, but cannot guess at a point. A side that is free of
/// lines is better than a corner that is not.
Place emptiestPlace(QSizeF size, const QRectF& room, const QList<QRectF>& clear,
                    const QList<Callout>& lines = {});
/// The same among what is drawn on `canvas`, `gap` inside its edge.
Place emptiestPlace(QSizeF size, const Canvas& canvas, double gap);

} // namespace separatrix::app
