#pragma once

#include <QImage>
#include <QPolygonF>

namespace separatrix::app {

/// Solid, smooth curves with round ends on a transparent image. Qt takes some microseconds for each segment
/// of a wide line, which is most of a frame for a boundary with many islands.
QImage strokeImage(QSize size, const QList<QPolygonF>& curves, double width, QColor colour);

} // namespace separatrix::app
