#include "analysis/playback.h"

namespace separatrix::app {
namespace {

/// Slow enough to follow each line, yet no search takes more than a quarter of a minute or so.
double stepsPerSecond(const Search& search) {
    return std::max(3.5, static_cast<double>(search.steps.size()) / 12);
}

} // namespace

Playback::Playback(Document& document, const LiveAnalysis& analysis)
    : document_(document), analysis_(analysis) {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::replaced, this, &Playback::pause);
}

bool Playback::waitsAtGreen() const {
    const Outcome<Search>& search = analysis_.latest()->search;
    const std::optional<std::size_t> step = shownStep(document_.presentation(), search);
    return !isPlaying() && step && step == search->green() && *step < search->last();
}

void Playback::play() {
    const Outcome<Search>& search = analysis_.latest()->search;
    const std::optional<std::size_t> step = shownStep(document_.presentation(), search);
    const bool atEnd = document_.presentation().step == finalStep || (step && *step == search->last());
    owedSteps_ = 1;
    clock_.start();
    timer_.start();
    document_.showLayer(Overlay::Search, true);
    if (atEnd)
        show(std::nullopt);
    Q_EMIT playingChanged();
}

void Playback::pause() {
    if (!isPlaying())
        return;
    timer_.stop();
    Q_EMIT playingChanged();
}

void Playback::toggle() {
    if (isPlaying())
        pause();
    else
        play();
}

void Playback::stepBy(int steps) {
    const Outcome<Search>& search = analysis_.latest()->search;
    // A search that is not on show has not been run either.
    if (!search)
        return document_.showLayer(Overlay::Search, true);
    const std::optional<std::size_t> step = shownStep(document_.presentation(), search);
    const std::int64_t target = (step ? static_cast<std::int64_t>(*step) : -1) + steps;
    goTo(target < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(target)));
}

void Playback::goTo(std::optional<std::size_t> step) {
    pause();
    document_.showLayer(Overlay::Search, true);
    show(step);
}

void Playback::show(std::optional<std::size_t> step) {
    const Outcome<Search>& search = analysis_.latest()->search;
    // A finished search stays finished when an edit makes it longer.
    if (step && search && *step >= search->last())
        step = finalStep;
    document_.present([&](Presentation& presentation) { presentation.step = step; });
}

void Playback::advance() {
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    const Analysis& analysis = *analysis_.latest();
    const Outcome<Search>& search = analysis.search;
    if (!search.computed() || analysis.request.setup.search != document_.shown().setup.search)
        return;
    if (!search)
        return pause();
    owedSteps_ += std::min(seconds, 0.25) * stepsPerSecond(*search) * speed_;
    const auto steps = static_cast<std::size_t>(owedSteps_);
    if (steps == 0)
        return;
    owedSteps_ -= static_cast<double>(steps);

    const std::optional<std::size_t> from = shownStep(document_.presentation(), search);
    std::size_t to = from ? *from + steps : 0;
    const std::optional<std::size_t> green = search->green();
    const bool meetsGreen = document_.presentation().stopAtGreen && green && from < green && to >= *green;
    if (meetsGreen)
        to = *green;
    show(to);
    if (meetsGreen || to >= search->last())
        pause();
}

} // namespace separatrix::app
