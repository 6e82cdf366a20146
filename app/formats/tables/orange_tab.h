#pragma once

#include "formats/tables/delimited_header.h"

namespace separatrix::app {

/// Orange's rows of names, types and flags, if they are among `rows`, which lie above the data.
std::optional<Header> orangeHeader(std::span<const HeadRow> rows, char separator);
/// Orange's header in one row, where a name such as "cD#kind" carries flags and type.
void takeOrangePrefixes(Header& header);

/// The cell with each "\ " made a space, unless an apostrophe in front keeps it as it is.
std::string withOrangeSpaces(std::string_view cell);

void writeOrangeTab(QIODevice& out, const Contents& contents, const Progress& progress);

} // namespace separatrix::app
