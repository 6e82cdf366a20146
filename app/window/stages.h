#pragma once

#include "window/session.h"

namespace separatrix::app {

/// A stage of the demonstration: a set of layers, one click away.
struct Stage {
    const char* sourceTitle;
    LayerSet layers;
    LayerSet optional; ///< the switches that it offers besides

    QString title() const;
};

std::span<const Stage> stages();
/// The stage whose layers are the ones that are on.
std::optional<std::size_t> stageOf(const Presentation& presentation);
/// `contents` with the view that their layers open in: a slope search takes in the origin.
Contents withOpeningView(Contents contents);
void enterStage(Session& session, std::size_t index);
/// What a clicker's buttons do outside the lesson: play the search, then turn through the stages.
void advanceDemonstration(Session& session);
void rewindDemonstration(Session& session);

} // namespace separatrix::app
