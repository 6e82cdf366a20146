#pragma once

#include "plot/marks/marks.h"

namespace separatrix::app {

/// The mark of one class around each of `centres`, as vectors.
void drawMarkShapes(QPainter& painter, const Theme& theme, const QList<QPointF>& centres, Label label,
                    MarkStyle style);

} // namespace separatrix::app
