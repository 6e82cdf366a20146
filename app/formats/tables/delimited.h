#pragma once

#include "formats/tables/table.h"

namespace separatrix::app {

/// Delimited text of any dialect, Orange's included. The separator is worked out unless it is `known`.
Table delimitedTable(const Input& input, const TextBlock& head, std::optional<char> known = {});

/// How rows of x, y and class are written. Markers have `noClass` for a class.
struct PointRowStyle {
    char separator = ',';
    char decimalMark = '.';
    std::string_view noClass;
};
std::string pointHeader(const Names& names, char separator);
void writePointRows(QIODevice& out, std::span<const LabelledPoint> points, std::span<const Point> markers,
                    const Names& names, const PointRowStyle& style, const Progress& progress);

void writeCsv(QIODevice& out, const Contents& contents, const Progress& progress);

} // namespace separatrix::app
