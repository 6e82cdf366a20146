#pragma once

#include "document/contents.h"
#include "plot/key.h"
#include "plot/marks/marks.h"

namespace separatrix::app {

/// Draws a swatch in `box`.
void drawSwatch(QPainter& painter, const Theme& theme, const QRectF& box, const Swatch& swatch,
                MarkStyle marks);
/// Whether it explains the marks of the classes or the test set, which no label on the plot can do.
bool isOfPoints(const Key& key);
/// Its name as a list of keys gives it: with a capital, unless it is the user's name for a class.
QString listedName(const Key& key);

// Where the keys do not fit, the type shrinks as far as the theme lets it, then details go, then keys.

/// Lists the keys in `column`.
void drawLegend(QPainter& painter, const Theme& theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks);
/// Whether the points and markers leave a corner free for a legend of the usual size, whatever the layers.
bool leavesRoomForLegend(const Contents& contents, const Mapping& mapping, const Theme& theme,
                         bool classesOnly);
/// The fullest legend that hides nothing, in a corner of the plot if it can. Else the one that hides least.
void drawLegendInside(Canvas& canvas, const QList<Key>& keys, MarkStyle marks);
double legendRowsHeight(const Theme& theme, int rows);
/// The names side by side at the bottom of `band`, from `left` if they fit there. Returns where they begin.
double drawLegendRows(QPainter& painter, const Theme& theme, const QRectF& band, double left,
                      const QList<Key>& keys, MarkStyle marks);

} // namespace separatrix::app
