#pragma once

#include "cli/command.h"
#include "document/contents.h"

namespace separatrix::app {

QStringList methodNames();
/// The method that --method names. Else it throws, and lists the `others` that the command takes too.
Method methodOption(const QCommandLineParser& parser, const QStringList& others = {});
/// The options that tune the methods. Every command takes them.
QList<QCommandLineOption> methodOptions();
/// Throws UsageError or DataError.
void applyMethodOptions(const QCommandLineParser& parser, Contents& contents);
/// Throws DataError if --allow is below the fewest errors. Call it once the training points are final.
void checkAllowance(const QCommandLineParser& parser, const Contents& contents);
/// Prints a note if one axis swamps the distance that any of `methods` measures.
void noteSwamping(const Contents& contents, std::span<const Method> methods);

} // namespace separatrix::app
