#pragma once

#include "cli/command.h"
#include "formats/reader.h"
#include "formats/workbooks/workbook.h"

namespace separatrix::app {

/// The options that every command takes.
QList<QCommandLineOption> pointOptions();

/// A path or "-", with the decimal mark, encoding and sheet that the options give.
Input inputOf(const QCommandLineParser& parser, const QString& argument);
/// The same for a file beside POINTS, whose sheet is named by `sheetOption`, or else by --sheet if it has
/// that.
Input secondInputOf(const QCommandLineParser& parser, const QString& argument, const QString& sheetOption);

/// What `read` gives. Where it meets a choice of sheets, throws a DataError that names `option`.
template <class Read>
auto askingForSheet(const QString& option, const Read& read) {
    try {
        return read();
    } catch (const AmbiguousSheet& error) {
        throw DataError{error.message() + " Name one with --" + option + '.'};
    }
}

/// Whether --x and --y still have a use where POINTS is not a table.
enum class AxisOptions : std::uint8_t { ForPoints, AlsoForQueries };

/// Reads POINTS, applies pointOptions() and prints the notes. A sample has the format Document. Throws
/// UsageError, FileError, or a DataError that lists the choices.
Opened loadPoints(const QCommandLineParser& parser, AxisOptions axes = AxisOptions::ForPoints);

/// Whether POINTS is a .separatrix file, which exports as it was saved.
bool isSavedDocument(const QCommandLineParser& parser, const Opened& opened);

/// Throws DataError, with what to add, unless both classes have points.
void requireBothClasses(const QCommandLineParser& parser, const Contents& contents);

/// The names that may follow "sample:".
QStringList sampleNames();

} // namespace separatrix::app
