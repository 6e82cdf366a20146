#pragma once

namespace separatrix::app {

/// Lowers the priority of this thread and of those that it starts, so that their work cannot slow the mouse.
/// On the main thread it does nothing.
void yieldToTheWindow();

} // namespace separatrix::app
