#pragma once

#include "plot/key.h"
#include "plot/marks/marks.h"

namespace separatrix::app {

/// Draws a swatch in `box`.
void drawSwatch(QPainter& painter, const Theme& theme, const QRectF& box, const Swatch& swatch,
                MarkStyle marks);
/// Whether it tells the classes' marks apart, which no label on the plot can do.
bool isOfPoints(const Key& key);

// Where the keys do not fit, the type shrinks as far as the theme lets it, then details go, then keys.

/// Lists the keys in `column`.
void drawLegend(QPainter& painter, const Theme& theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks);
/// In the corner of the plot where it hides the least of what is drawn.
void drawLegendInside(Canvas& canvas, const QList<Key>& keys, MarkStyle marks);
/// The names side by side at the right of `band`. Returns where they begin.
double drawLegendRow(QPainter& painter, const Theme& theme, const QRectF& band, const QList<Key>& keys,
                     MarkStyle marks);

} // namespace separatrix::app
