#include "window/stages.h"

namespace separatrix::app {
namespace {

/// Only where nothing on show measures distance, since the plot is then filled at any scales.
bool wantsOrigin(LayerSet layers, const Contents& contents) {
    layers.erase(Overlay::Region);
    layers.erase(Overlay::ErrorBands);
    return layers == LayerSet{Overlay::Search} && searchesFromOrigin(contents);
}

} // namespace

QString Stage::title() const {
    return QCoreApplication::translate("Stages", sourceTitle);
}

std::span<const Stage> stages() {
    using enum Overlay;
    using enum Method;
    static const auto list = std::to_array<Stage>({
        {QT_TRANSLATE_NOOP("Stages", "Search"), {Search}, {OwnLine}},
        {QT_TRANSLATE_NOOP("Stages", "Many lines"), {Search, ErrorBands}, {FewestErrors}},
        {QT_TRANSLATE_NOOP("Stages", "Equal margins"), {EqualMargins, Fan}, {Margins, LeastSquares}},
        {QT_TRANSLATE_NOOP("Stages", "Mean distance"), {ClassColours, Grid, MeanDistance, MarkerClasses}},
        {QT_TRANSLATE_NOOP("Stages", "Two stages"),
         {ClassColours, MeanDistance, Approximation, RefinedArea, Inset, MarkerClasses}},
    });
    return list;
}

std::optional<std::size_t> stageOf(const Presentation& presentation) {
    // Classifying a point does not leave a stage.
    const auto essence = [](LayerSet layers) {
        layers.erase(Overlay::MarkerClasses);
        return layers;
    };
    for (std::size_t i = 0; i < stages().size(); ++i)
        if (essence(stages()[i].layers) == essence(presentation.layers))
            return i;
    return std::nullopt;
}

Contents withOpeningView(Contents contents) {
    contents.presentation.withOrigin = wantsOrigin(contents.presentation.layers, contents);
    return contents;
}

void enterStage(Session& session, std::size_t index) {
    session.playback.pause();
    const bool withOrigin = wantsOrigin(stages()[index].layers, session.document.shown());
    session.document.present([&](Presentation& presentation) {
        if (std::exchange(presentation.withOrigin, withOrigin) != withOrigin)
            presentation.view.reset();
        presentation.layers = stages()[index].layers;
        presentation.chosen = Method::MeanDistance;
        if (presentation.layers.contains(Overlay::Search))
            presentation.step = index == 0 ? std::nullopt : std::optional(finalStep);
    });
}

void advanceDemonstration(Session& session) {
    const Presentation& presentation = session.document.presentation();
    const std::optional<std::size_t> stage = stageOf(presentation);
    const Outcome<Search>& search = session.analysis.latest()->search;
    // Layers of the teacher's own choosing stay on while the search plays.
    const bool searching = stage.value_or(0) == 0 && presentation.layers.contains(Overlay::Search);
    if (searching && search && shownStep(presentation, search) != search->last()) {
        const bool greenAhead = presentation.stopAtGreen && presentation.step < search->green();
        if (session.playback.isPlaying())
            session.playback.goTo(greenAhead ? search->green() : finalStep);
        else
            session.playback.play();
    } else {
        enterStage(session, stage ? std::min(*stage + 1, stages().size() - 1) : searching ? 1 : 0);
    }
}

void rewindDemonstration(Session& session) {
    enterStage(session, std::max<std::size_t>(stageOf(session.document.presentation()).value_or(0), 1) - 1);
}

} // namespace separatrix::app
