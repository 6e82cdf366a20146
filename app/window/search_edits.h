#pragma once

#include "window/session.h"

namespace separatrix::app {

/// The searches, in the order of their menu; nothing stands for the automatic choice.
inline constexpr std::array<std::optional<SearchKind>, 5> searchChoices{
    std::nullopt, SearchKind::Slope, SearchKind::Turn, SearchKind::SlopeIntercept, SearchKind::Perceptron};
inline constexpr std::array playbackSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

class SearchEdits {
    Q_DECLARE_TR_FUNCTIONS(SearchEdits)

public:
    static QString titleOf(std::optional<SearchKind> choice);
    /// The search starts over, unless it had finished.
    static void apply(Session& session, const SearchSettings& settings);
    /// The settings on show, with the kind filled in, since a step means nothing without one.
    static SearchSettings pinned(const Session& session);
};

} // namespace separatrix::app
