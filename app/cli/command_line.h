#pragma once

#include <QStringList>

namespace separatrix::app {

/// The arguments, before there is an application object to ask.
QStringList argumentsOf(int argc, char** argv);
/// Whether the arguments, the program's name first, are for runCommandLine() and not for the window.
bool isCommandLine(const QStringList& arguments);
/// Runs a command, --help or --version with no display, and returns the exit status. It makes the
/// application object itself.
int runCommandLine(const QStringList& arguments, int& argc, char** argv);

} // namespace separatrix::app
