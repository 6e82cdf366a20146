#pragma once

#include "formats/tables/table.h"

namespace separatrix::app {

/// One of the first rows of delimited text.
struct HeadRow {
    qint64 line = 0;
    std::vector<std::string> cells; ///< without the empty ones at the end
    std::size_t width = 0;          ///< with them
    bool comment = false;
    bool quoted = false; ///< whether it starts with a quote

    std::string_view at(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
    /// The line after the row, which may itself span several.
    qint64 nextLine() const;
};

struct Header {
    std::vector<Column> columns;
    qint64 firstLine = 1; ///< of the data
    Format format = Format::Csv;
    bool plain = false; ///< as for Table
    QStringList notes;  ///< on lines that could have been data
};

/// Tells the names, and where the data starts, from titles, comments and units. `rows` has no empty ones.
Header findHeader(const std::vector<HeadRow>& rows, char separator);

/// Whether a column's title says that it holds the class.
bool isLabelTitle(const QString& title);

} // namespace separatrix::app
