#pragma once

#include "plot/canvas.h"

namespace separatrix::app {

struct MarkStyle;

/// The points that share one spot.
struct Stack {
    Point at;
    int positive = 0;
    int negative = 0;
    double radius = 0; ///< of its mark, in pixels at theme scale 1

    int count() const { return positive + negative; }
    bool isMixed() const { return positive > 0 && negative > 0; }
    Label majority() const { return positive >= negative ? Label::Positive : Label::Negative; }
};

/// The spots of the points in `view`, fullest first. Nothing where there are too many to tell apart.
std::optional<std::vector<Stack>> stacksOf(std::span<const LabelledPoint> points, const Rect& view);
/// Gives each stack a radius that grows with its count from `single`, as far as its neighbours leave room.
void sizeStacks(std::span<Stack> stacks, const Mapping& mapping, double scale, double single);
/// The mark of a stack that has both classes.
void drawPie(QPainter& painter, const Theme& theme, QPointF centre, const Stack& stack);
/// Draws each spot as its class's mark, or as a pie if it has both, and writes the counts where they fit.
void drawStacks(Canvas& canvas, std::span<const Stack> stacks, const MarkStyle& style);

} // namespace separatrix::app
