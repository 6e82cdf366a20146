#pragma once

#include "plot/key.h"
#include "plot/marks.h"

namespace separatrix::app {

/// Draws a swatch in `box`.
void drawSwatch(QPainter& painter, const Theme& theme, const QRectF& box, const Swatch& swatch,
                MarkStyle marks);
/// Lists the keys in `column`, in smaller type if they would not fit otherwise.
void drawLegend(QPainter& painter, Theme theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks);

} // namespace separatrix::app
