#pragma once

#include "formats/progress.h"

#include <separatrix/geometry.h>

#include <QIODevice>

#include <string>

namespace separatrix::app {

/// Writes what `append` adds for each index below `count`, in order. It is called on several threads at once.
void writeRows(QIODevice& out, std::size_t count, const Progress& progress,
               const std::function<void(std::string&, std::size_t)>& append);

/// Both coordinates at full precision; one that is NaN is left empty.
void appendPoint(std::string& text, Point point, char separator = ',');

} // namespace separatrix::app
