#include "analysis/request.h"

namespace separatrix::app {

Needs needsOf(Method method, std::initializer_list<Aspect> aspects) {
    Needs needs;
    for (const Aspect aspect : aspects)
        needs.insert(MethodNeed{method, aspect});
    return needs;
}

bool Request::fitsAlike(const Request& other) const {
    const auto rest = [](const Request& r) {
        return std::tie(r.setup.metric, r.setup.frame, r.setup.search, r.parameters, r.allowed);
    };
    return points.isSharedWith(other.points) && rest(*this) == rest(other);
}

bool Request::onlyTunes(Request other) const {
    return std::exchange(other.parameters, parameters) != parameters && other == *this;
}

bool Request::operator==(const Request& other) const {
    const auto rest = [](const Request& r) {
        return std::tie(r.setup, r.swept, r.needs, r.view, r.probe, r.weightWindow, r.testRevealed, r.seed);
    };
    return fitsAlike(other) && rest(*this) == rest(other);
}

Request requestFor(const Contents& contents, Needs needs) {
    const Rect& frame = contents.setup.frame;
    const Presentation& shown = contents.presentation;
    return {.points = contents.points,
            .setup = contents.setup,
            .parameters = shown.parameters,
            .swept = shown.sweptParameter().value_or(0),
            .allowed = shown.allowed,
            .needs = std::move(needs),
            .view = {frame, exportTolerance(frame)},
            .testRevealed = shown.shows(Overlay::TestPoints)};
}

} // namespace separatrix::app
