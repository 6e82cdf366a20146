#pragma once

#include "formats/tables/table.h"

namespace separatrix::app {

/// Nothing unless the lines of `head` have the form "label index:value …".
std::optional<Table> libsvmTable(const Input& input, const TextBlock& head, const ColumnLayout& like,
                                 const Progress& progress);

/// The names as the format holds them: its classes are numbers, and its axes have no names.
Names libsvmNames(const Names& names);
void writeLibsvm(QIODevice& out, const Contents& contents, const Progress& progress);

} // namespace separatrix::app
