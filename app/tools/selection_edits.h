#pragma once

#include "tools/tool.h"

namespace separatrix::app {

/// What the keys and menus do to the selection. Each is one undo step.
class SelectionEdits {
    Q_DECLARE_TR_FUNCTIONS(SelectionEdits)

public:
    explicit SelectionEdits(const ToolContext& context) : context_(context) {}

    void selectAll();
    /// By that many grid steps when snapping, else by a couple of pixels each. A run of nudges is one step.
    void nudge(Point steps, Point pixel);
    /// The copies land a little aside, and become the selection.
    void duplicate(Point pixel);
    void remove();
    void swapClass();
    void snapToGrid();

private:
    ToolContext context_;
};

} // namespace separatrix::app
