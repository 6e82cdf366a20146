#pragma once

namespace separatrix::app {

/// Each event of a drag copies the points. This has the allocator reuse that memory, and not fetch it from
/// the system again.
void keepFreedMemory();

} // namespace separatrix::app
