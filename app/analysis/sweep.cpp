#include "analysis/sweep.h"

namespace separatrix::app {
namespace {

std::optional<double> chosenValue(const Presentation& presentation, Method method, std::size_t parameter) {
    const Parameters::Values& values = presentation.parameters.chosen();
    const auto found = values.find({method, std::string(infoOf(method).parameters[parameter].name)});
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Sweep::Sweep(Document& document, const LiveAnalysis& analysis) : document_(document), analysis_(analysis) {
    timer_.setInterval(interval);
    connect(&timer_, &QTimer::timeout, this, &Sweep::advance);
    connect(&document, &Document::replaced, this, &Sweep::stop);
    connect(&document, &Document::changed, this, &Sweep::followDocument);
}

void Sweep::play() {
    restarting_ = true;
    timer_.start();
    Q_EMIT playingChanged();
    advance();
}

void Sweep::playAndReturn() {
    const Presentation& shown = document_.presentation();
    const std::optional<std::size_t> swept = shown.sweptParameter();
    if (!swept)
        return;
    excursion_ = {shown.chosen, *swept, chosenValue(shown, shown.chosen, *swept), std::nullopt};
    // With no value chosen, a sweep starts from the first.
    document_.present([&](Presentation& presentation) {
        presentation.parameters.reset(shown.chosen, infoOf(shown.chosen).parameters[*swept].name);
    });
    play();
}

void Sweep::stop() {
    excursion_.reset();
    pause();
}

Presentation Sweep::atRest() const {
    Presentation presentation = document_.presentation();
    if (!excursion_)
        return presentation;
    const std::string_view name = infoOf(excursion_->method).parameters[excursion_->parameter].name;
    if (excursion_->own)
        presentation.parameters.set(excursion_->method, name, *excursion_->own);
    else
        presentation.parameters.reset(excursion_->method, name);
    return presentation;
}

void Sweep::goBack() {
    const Presentation rest = atRest();
    stop();
    document_.present([&](Presentation& presentation) { presentation = rest; });
}

void Sweep::followDocument() {
    // A value that somebody else has set is meant to stay.
    if (excursion_ &&
        chosenValue(document_.presentation(), excursion_->method, excursion_->parameter) != excursion_->shown)
        stop();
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
    if (excursion_ && (excursion_->method != shown.chosen || excursion_->parameter != swept))
        return goBack();
    if (!swept)
        return pause();
    const Analysis& analysis = *analysis_.latest();
    if (!analysis.answered || (!restarting_ && !analysis_.isCurrent(MethodNeed{shown.chosen, Aspect::Score})))
        return;
    const Parameter& parameter = infoOf(shown.chosen).parameters[*swept];
    const std::vector<double> values = parameter.sweepFor(analysis.data);
    auto next =
        std::ranges::upper_bound(values, shown.parameters.argumentsOf(shown.chosen, analysis.data)[*swept]);
    const bool untouched = !chosenValue(shown, shown.chosen, *swept);
    if (std::exchange(restarting_, false) && (untouched || next == values.end()))
        next = values.begin();
    if (next == values.end())
        return goBack();
    if (excursion_)
        excursion_->shown = *next;
    document_.present([&](Presentation& presentation) { setSweptValue(presentation, *next); });
    if (!excursion_ && next + 1 == values.end())
        pause();
}

void setSweptValue(Presentation& presentation, double value) {
    const Method method = presentation.chosen;
    presentation.parameters.set(method, infoOf(method).parameters[*presentation.sweptParameter()].name,
                                value);
}

} // namespace separatrix::app
