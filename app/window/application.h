#pragma once

namespace separatrix::app {

/// Opens the window, on the file that the arguments name if any, and returns the exit status.
int runWindow(int& argc, char** argv);

} // namespace separatrix::app
