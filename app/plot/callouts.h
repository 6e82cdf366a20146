#pragma once

#include "plot/canvas.h"

namespace separatrix::app {

/// Places and draws the canvas's callouts so that they cover as little as they can.
void drawCallouts(Canvas& canvas, bool withLineLabels);
/// Writes a box of text in a corner or the middle of the plot, and has callouts keep off it.
void drawNotice(Canvas& canvas, const QString& text, Qt::Alignment where);

/// How much a box would hide of the points, words and labelled lines on the canvas, in square pixels.
double hiddenBy(const QRectF& box, const Canvas& canvas);

} // namespace separatrix::app
