#include "plot/layers/search.h"

#include "document/playback.h"

namespace separatrix::app {
namespace {

/// More lines than these would merge into a blot, and cost frames.
constexpr std::size_t mostYellowLines = 40;
constexpr std::size_t mostZeroErrorLines = 60;
constexpr std::size_t mostPiledLines = 400;

void drawTrail(const Painting& painting, const Search& search, std::size_t step) {
    // These two run through the same ground again and again, so only their last few yellow lines stay.
    const bool revisits =
        search.plan.kind == SearchKind::SlopeIntercept || search.plan.kind == SearchKind::Perceptron;
    const std::size_t yellowStride = revisits ? 1 : search.steps.size() / mostYellowLines + 1;
    // Paler and not translucent: Qt hands each translucent line to its thread pool, which costs far more
    // than the line.
    const auto paler = [&](const QColor& colour, double strength) {
        return mixed(painting.theme.paper, colour, strength);
    };
    const Stroke yellow{paler(painting.theme.yellow, 0.8), 1.3,
                        painting.theme.look == Look::Greyscale ? Dash::Short : Dash::Solid};
    // Once the search is over and other rules are on show, its failures are only in their way.
    constexpr std::size_t searchAndOneMore = 2;
    const bool superseded =
        step == search.last() && painting.scene.contents.presentation.layers.size() > searchAndOneMore;
    const std::size_t firstYellow = superseded ? step : revisits ? step - std::min<std::size_t>(step, 8) : 0;
    for (std::size_t i = firstYellow; i < step; i += yellowStride)
        if (!search.shadeOf(i))
            painting.canvas.draw(search.steps[i].line, yellow);

    // The strides depend on the whole search, so that lines do not come and go as it plays.
    const std::size_t stride = search.zeroError.size() / (revisits ? mostPiledLines : mostZeroErrorLines) + 1;
    const double width = search.zeroError.size() > mostZeroErrorLines ? 1 / painting.theme.scale : 1.8;
    for (std::size_t i = 0; i < search.zeroError.size() && search.zeroError[i] < step; i += stride) {
        const std::size_t index = search.zeroError[i];
        Stroke stroke = painting.theme.searchStroke(search.shadeOf(index), width);
        stroke.colour = paler(stroke.colour, revisits ? 0.6 : 0.85);
        painting.canvas.draw(search.steps[index].line, stroke);
    }
}

void drawCurrentStep(const Painting& painting, const Search& search, std::size_t step) {
    const SearchStep& current = search.steps[step];
    // A yellow step at the end only shows why the search ends, and must not outshine what it found.
    const bool epilogue = search.brown() ? step > *search.brown() : step == search.last();
    // Once the talk has moved on to other layers or a marker, its ring would pass for the brown line's error.
    const bool movedOn =
        painting.scene.contents.presentation.layers.size() > 1 || painting.scene.currentMarker;
    if (epilogue && movedOn)
        return;
    const Stroke stroke = painting.theme.searchStroke(search.shadeOf(step), epilogue ? 2.2 : 4);
    // Yellow alone fades on a projector.
    if (!search.shadeOf(step) && painting.theme.look == Look::Light)
        painting.canvas.draw(
            current.line, {mixed(stroke.colour, painting.theme.ink, 0.5), stroke.width * 1.4, stroke.dash});
    painting.canvas.draw(current.line, stroke);
    const QString equation = painting.equation(current.line);
    const QString rating = Wording::rating(current, search);
    painting.canvas.label(current.line, equation + '\n' + rating, stroke.colour);
    painting.canvas.describe({stroke, Wording::step(step, search), Wording::listed({equation, rating})});
    if (!epilogue || search.green())
        painting.ringErrors(current.line, current.errors, {painting.theme.error, 2.5});
}

} // namespace

void SearchLayer::paint(const Painting& painting) const {
    const Outcome<Search>& search = painting.analysis.search;
    if (!painting.has(search, infoOf(LayerId::Search).title()))
        return;
    const std::optional<std::size_t> step = shownStep(painting.scene.contents.presentation, search);
    if (step) {
        drawTrail(painting, *search, *step);
        drawCurrentStep(painting, *search, *step);
        paintLandmarks(painting, *search, *step);
    }
    if (search->plan.kind == SearchKind::Turn &&
        (step || painting.canvas.surface().kind == Surface::Kind::Screen)) {
        // The pivot under the mouse is newer than the one that was analysed.
        const Point pivot = painting.setup().search.pivot.value_or(search->plan.pivot);
        painting.canvas.handle(pivot, painting.theme.ink);
        painting.canvas.cross(pivot, 12, {painting.theme.ink, 1.2});
        if (!step)
            painting.canvas.label(pivot, 14, tr("Pivot"), painting.theme.muted);
    }
}

void SearchLayer::paintLandmarks(const Painting& painting, const Search& search, std::size_t step) {
    const auto paintLine = [&](std::size_t index, const QString& name, const Stroke& stroke) {
        const Line& line = search.steps[index].line;
        painting.canvas.draw(line, stroke);
        painting.canvas.describe({stroke, name, painting.equation(line)});
        if (index != step)
            painting.canvas.label(line, name + '\n' + painting.equation(line), stroke.colour);
    };
    const auto paintEnd = [&](std::optional<std::size_t> index, Method method) {
        if (index && step >= *index)
            paintLine(*index, Wording::method(method), painting.theme.strokeOf(method));
    };
    paintEnd(search.green(), Method::FirstZeroError);
    if (search.brown() != search.green())
        paintEnd(search.brown(), Method::LastZeroError);
    if (!search.green() && step == search.last()) {
        const SearchStep& best = search.steps[search.fewestErrors];
        paintLine(search.fewestErrors, tr("Best tried: %1").arg(Wording::errors(best.errors, best.ties)),
                  {painting.theme.ink, 2.5, Dash::Long});
        painting.ringErrors(best.line, best.errors, {painting.theme.error, 2.5});
    }
}

} // namespace separatrix::app
