#pragma once

#include "cli/command.h"
#include "document/contents.h"

namespace separatrix::app {

/// The options that tune the methods. Every command takes them.
QList<QCommandLineOption> methodOptions();
/// Throws UsageError or DataError.
void applyMethodOptions(const QCommandLineParser& parser, Contents& contents);

} // namespace separatrix::app
