#pragma once

#include <QSizeF>

#include <algorithm>

namespace separatrix::app {

/// The number of columns in which `count` plots, each `aspect` times as wide as high, come out largest.
inline int gridColumns(int count, QSizeF room, double aspect) {
    const auto heightWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min(room.width() / aspect / columns, room.height() / rows);
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns)
        best = heightWith(columns) > heightWith(best) ? columns : best;
    return best;
}

} // namespace separatrix::app
