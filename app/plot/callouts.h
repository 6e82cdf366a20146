#pragma once

#include "plot/canvas.h"

namespace separatrix::app {

/// Places and draws the canvas's callouts so that they cover as little as they can.
void drawCallouts(Canvas& canvas, bool withLineLabels);
/// Writes a box of text in a corner or the middle of the plot, and has callouts keep off it. One on the
/// left moves to where it covers less.
void drawNotice(Canvas& canvas, const QString& text, Qt::Alignment where);

} // namespace separatrix::app
