#pragma once

namespace separatrix::app {

/// Lowers the priority of this thread and of those that it starts, so that their work cannot slow the mouse.
/// On the main thread it does nothing.
void yieldToTheWindow();

/// Each event of a drag copies the points. This has the allocator reuse that memory, and not fetch it from
/// the system again.
void keepFreedMemory();

} // namespace separatrix::app
