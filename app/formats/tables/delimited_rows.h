#pragma once

#include "formats/tables/table.h"

namespace separatrix::app {

/// Visits each row that is not a blank line, with its cells trimmed. A space as `separator` means any run of
/// spaces. Returns the line of a row whose quotes do not pair up, where it may have stopped.
std::optional<qint64> splitDelimited(const TextBlock& block, char separator, const RowVisitor& visit);

/// Whether the row is a "# comment", or a code fence around text that was copied from a page.
bool isCommentRow(const Row& row);

} // namespace separatrix::app
