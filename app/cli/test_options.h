#pragma once

#include "cli/command.h"
#include "document/column_layout.h"
#include "document/contents.h"

namespace separatrix::app {

/// The options of `export` that make a test set.
QList<QCommandLineOption> testOptions();

/// Throws UsageError for a slip in them. It reads nothing.
void checkTestOptions(const QCommandLineParser& parser);

/// Gives `contents` the test set that they ask for, and returns whether they ask for one. `layout`
/// is that of POINTS. Throws DataError or FileError.
bool applyTestOptions(const QCommandLineParser& parser, const ColumnLayout& layout, std::uint64_t seed,
                      Contents& contents);

} // namespace separatrix::app
