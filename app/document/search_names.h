#pragma once

#include <separatrix/search.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace separatrix::app {

struct NamedSearch {
    const char* name; ///< in documents and on the command line
    SearchKind kind;
};
inline constexpr auto namedSearches =
    std::to_array<NamedSearch>({{"slope", SearchKind::Slope},
                                {"turn", SearchKind::Turn},
                                {"slope-intercept", SearchKind::SlopeIntercept},
                                {"perceptron", SearchKind::Perceptron}});

inline std::optional<SearchKind> searchKindNamed(std::string_view name) {
    const auto found = std::ranges::find(namedSearches, name, &NamedSearch::name);
    return found == namedSearches.end() ? std::nullopt : std::optional(found->kind);
}

inline const char* searchName(SearchKind kind) {
    return std::ranges::find(namedSearches, kind, &NamedSearch::kind)->name;
}

} // namespace separatrix::app
