#include "formats/tables/layout_match.h"

#include <algorithm>

namespace separatrix::app {
namespace {

std::vector<std::size_t> columnsKept(const ColumnLayout& layout, bool withLabel, bool withSetAside) {
    std::vector<std::size_t> kept;
    for (std::size_t c = 0; c < static_cast<std::size_t>(layout.titles.size()); ++c)
        if (c == layout.label ? withLabel : withSetAside || !std::ranges::binary_search(layout.setAside, c))
            kept.push_back(c);
    return kept;
}

} // namespace

std::set<std::pair<std::size_t, std::size_t>> axesAsIn(const ColumnLayout& layout, const Survey& survey,
                                                       std::span<const std::size_t> here,
                                                       std::span<const std::size_t> numeric) {
    const auto isNumeric = [&](std::size_t c) { return std::ranges::binary_search(numeric, c); };
    const auto isMeasure = [&](std::size_t c) { return isNumeric(c) && !survey.columns[c].hasAtMost(2); };
    std::set<std::pair<std::size_t, std::size_t>> readings;
    for (const bool withLabel : {true, false}) {
        for (const bool withSetAside : {true, false}) {
            const std::vector<std::size_t> kept = columnsKept(layout, withLabel, withSetAside);
            if (kept.empty() || kept.size() != here.size())
                continue;
            const auto placeOf = [&](std::size_t c) {
                return here[static_cast<std::size_t>(std::ranges::find(kept, c) - kept.begin())];
            };
            const bool labelFits = !withLabel || layout.classesPicked || !isMeasure(placeOf(layout.label));
            if (labelFits && isNumeric(placeOf(layout.x)) && isNumeric(placeOf(layout.y)))
                readings.emplace(placeOf(layout.x), placeOf(layout.y));
        }
    }
    return readings;
}

} // namespace separatrix::app
