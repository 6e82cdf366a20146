#pragma once

#include "document/column_layout.h"
#include "formats/format.h"
#include "formats/text/ordered_jobs.h"
#include "formats/text/text_blocks.h"

#include <span>

namespace separatrix::app {

inline constexpr std::size_t maxColumns = 100'000;
/// More than maxPoints, since two classes may be picked out of many.
inline constexpr std::size_t maxRows = 5 * maxPoints;

struct Column {
    /// What the file itself says of the column.
    enum class Role : std::uint8_t { Unstated, Category, Label, Ignored };

    QString title; ///< as in the file; empty if it has none
    Role role = Role::Unstated;
    std::string omitted;               ///< the value where a row has no cell for it
    QString name;                      ///< the title, or one made up, and unique
    bool verbatim = false;             ///< an apostrophe says that the title is a name and no more
    bool numbered = false;             ///< the header gives its number in place of a title
    std::vector<std::string> declared; ///< words such as NA that the file lists among its values

    /// How the numbers in its first rows are written.
    struct Style {
        bool showsPoint = false;
        bool showsComma = false;
        bool hasComma = false; ///< if only as in "1,234"
        bool percent = false;
    } style;

    static Column titledBy(std::string_view cell);
    void declare(std::string_view value);
    /// Whether `cell` holds no value of this column.
    bool lacks(std::string_view cell) const;
};

struct Cell {
    std::size_t column = 0;
    std::string_view text;
};

struct Row {
    qint64 line = 0;
    std::span<const Cell> cells; ///< in the order of their columns
};
using RowVisitor = std::function<void(const Row&)>;

/// What every text format comes down to: columns, and a way to cut text into rows.
struct Table {
    Input input;
    Format format = Format::Csv;
    std::vector<Column> columns;
    qint64 firstLine = 1;
    /// The mark of "1,234" where no other number on the axes shows it.
    DecimalMark usualMark = DecimalMark::Point;
    std::optional<std::size_t> firstIndex; ///< as for ColumnLayout
    /// Whether the file is laid out as this program writes the format, with nothing more above the rows.
    bool plain = false;
    QStringList notes;
    /// Visits each row, and returns whether there was anything else, such as comments. Any thread may call
    /// it.
    std::function<bool(TextBlock&, const RowVisitor&)> split;

    /// Sets each column's name. `stem` is such as "column %1".
    void nameColumns(const QString& stem);
    std::string_view cell(const Row& row, std::size_t column) const;
    /// The decimal mark of two axes. Other columns have no say: "1,2" there may be a list.
    DecimalMark decimalMarkOf(std::size_t x, std::size_t y) const;
    /// The coordinate in a cell, or NaN if it is missing. Throws FileError for anything else.
    double coordinate(const Row& row, std::size_t column, DecimalMark mark) const;
    /// Throws FileError if there are more than maxColumns.
    void checkColumnCount(std::size_t count, qint64 line) const;
    /// Throws FileError if there are more than maxRows.
    void checkRowCount(std::size_t count) const;

    /// Makes a part of each block with `work`, on several threads, and hands the parts to `take` in order.
    template <class Work, class Take>
    void scan(const Progress& progress, Work work, Take take) const {
        TextBlocks blocks(input, firstLine);
        runInOrder([&]() -> OrderedJob {
            progress.reached(blocks.fractionRead());
            std::optional<TextBlock> next = blocks.next();
            if (!next)
                return nullptr;
            return [&, block = std::move(*next)]() mutable {
                return [&, part = work(std::move(block))]() mutable { take(std::move(part)); };
            };
        });
    }

    Q_DECLARE_TR_FUNCTIONS(Table)
};

/// Throws FileError if `count` is more than maxPoints.
void checkPointCount(std::size_t count, const QString& file);

/// For a table in which no column can be an axis.
FileError noNumbersError(const QString& file);

/// Whether every cell that the row has is empty, as in a spreadsheet's ";;".
bool isEmptyRow(const Row& row);

/// Counts rows of some kind, and keeps the first few line numbers for a note.
class LineTally {
    Q_DECLARE_TR_FUNCTIONS(LineTally)

public:
    void add(qint64 line);
    void add(const LineTally& later);
    /// As plural forms take it.
    int count() const { return count_; }
    /// Such as "line 3" or "lines 3, 8, 9".
    QString lines() const;

private:
    int count_ = 0;
    std::vector<qint64> first_;
};

} // namespace separatrix::app
