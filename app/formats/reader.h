#pragma once

#include "document/column_layout.h"
#include "formats/format.h"
#include "formats/tables/choices.h"
#include "formats/text/input.h"

#include <variant>

namespace separatrix::app {

/// A table, and what was taken from it.
struct OpenedTable {
    Input input;
    Choice choice; ///< with every column named
};

struct Opened {
    Contents contents;
    Format format = Format::Csv;
    /// Sentences on the rows that were skipped or became markers.
    QStringList notes;
    /// Whether saveContents() to the same path would keep all that the file holds.
    bool savesBackWhole = false;
    ColumnLayout layout;
};

using ReadResult = std::variant<Opened, Choices>;

/// Reads points in any format, told by what the input holds. Throws FileError or Cancelled.
ReadResult readPoints(const Input& input, const Choice& choice = {}, const Progress& progress = {});

/// What else could be taken from it, with what was taken as the suggestion. Throws FileError or Cancelled.
Choices readChoices(const OpenedTable& table, const Progress& progress = {});

struct TestPoints {
    PointList points;
    QStringList notes;
};

/// Reads labelled points, with the columns and classes of the points in `training`: the axes as for queries,
/// and the classes by name. Throws AmbiguousAxes, another FileError, or Cancelled.
TestPoints readTestPoints(const Input& input, const Contents& training, const ColumnLayout& layout = {},
                          const Choice& choice = {}, const Progress& progress = {});

struct Queries {
    /// One for each row, in order. A coordinate that the row lacks is NaN.
    std::vector<Point> rows;
    QStringList notes;
};

inline bool isComplete(Point query) {
    return !std::isnan(query.x) && !std::isnan(query.y);
}

/// Reads points to classify. The axes are the columns in `choice`, else those named as in `training`, else
/// those placed as in `layout`. Throws AmbiguousAxes, another FileError, or Cancelled.
Queries readQueries(const Input& input, const Names& training, const ColumnLayout& layout = {},
                    const Choice& choice = {}, const Progress& progress = {});

struct Pasted {
    PointList points;
    QList<Point> unlabelled; ///< the rows with no class: all of them, where there are two columns
    /// The open document's names, or the text's where its classes take over an unused name.
    Names names;
    QStringList notes;
};

/// Pasted text that cannot join the open points, and can be opened as a table.
class TableOfItsOwn : public FileError {
public:
    using FileError::FileError;
};

/// Reads two or three columns, with or without a header. Classes are matched to those of `open` by name, or
/// as numbers by sign; a class of `open` that has no points gives way to a new name. Throws TableOfItsOwn or
/// another FileError.
Pasted readPasted(const QString& text, const Contents& open);

} // namespace separatrix::app
