#include "analysis/sweep.h"

namespace separatrix::app {

Sweep::Sweep(Document& document, const LiveAnalysis& analysis) : document_(document), analysis_(analysis) {
    timer_.setInterval(interval);
    connect(&timer_, &QTimer::timeout, this, &Sweep::advance);
    connect(&document, &Document::replaced, this, &Sweep::pause);
}

void Sweep::play() {
    restarting_ = true;
    timer_.start();
    Q_EMIT playingChanged();
    advance();
}

void Sweep::pause() {
    if (!isPlaying())
        return;
    timer_.stop();
    Q_EMIT playingChanged();
}

void Sweep::toggle() {
    if (isPlaying())
        pause();
    else
        play();
}

void Sweep::advance() {
    const Presentation& shown = document_.presentation();
    const std::optional<std::size_t> swept = shown.sweptParameter();
    if (!swept)
        return pause();
    const Analysis& analysis = *analysis_.latest();
    if (!analysis.answered || (!restarting_ && !analysis_.isCurrent(MethodNeed{shown.chosen, Aspect::Score})))
        return;
    const Parameter& parameter = infoOf(shown.chosen).parameters[*swept];
    const std::vector<double> values = parameter.sweepFor(analysis.data);
    auto next =
        std::ranges::upper_bound(values, shown.parameters.argumentsOf(shown.chosen, analysis.data)[*swept]);
    const bool untouched = !shown.parameters.chosen().contains({shown.chosen, std::string(parameter.name)});
    if (std::exchange(restarting_, false) && (untouched || next == values.end()))
        next = values.begin();
    if (next != values.end())
        document_.present([&](Presentation& presentation) { setSweptValue(presentation, *next); });
    if (values.end() - next <= 1)
        pause();
}

void setSweptValue(Presentation& presentation, double value) {
    const Method method = presentation.chosen;
    presentation.parameters.set(method, infoOf(method).parameters[*presentation.sweptParameter()].name,
                                value);
}

} // namespace separatrix::app
