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
    const bool revisits = search.plan.kind == SearchKind::SlopeIntercept || search.plan.kind == SearchKind::Perceptron;
    const std::size_t yellowStride = revisits ? 1 : search.steps.size() / mostYellowLines + 1;
    const Stroke yellow{withAlpha(painting.theme.yellow, 0.75), 1.3, painting.theme.look == Look::Greyscale ? Dash::Short : Dash::Solid};
    for (std::size_t i = revisits ? step - std::min<std::size_t>(step, 8) : 0; i < step; i += yellowStride)
        if (!search.shadeOf(i))
            painting.canvas.draw(search.steps[i].line, yellow);

    // The strides depend on the whole search, so that lines do not come and go as it plays.
    const std::size_t stride = search.zeroError.size() / (revisits ? mostPiledLines : mostZeroErrorLines) + 1;
    const double width = search.zeroError.size() > mostZeroErrorLines ? 1 / painting.theme.scale : 1.8;
    for (std::size_t i = 0; i < search.zeroError.size() && search.zeroError[i] < step; i += stride) {
        const std::size_t index = search.zeroError[i];
        Stroke stroke = painting.theme.searchStroke(search.shadeOf(index), width);
        stroke.colour = withAlpha(stroke.colour, revisits ? 0.5 : 0.85);
        painting.canvas.draw(search.steps[index].line, stroke);
    }
}

} // namespace

void SearchLayer::paint(const Painting& painting) const {
    const Outcome<Search>& found = painting.analysis.search;
    if (!painting.has(found, infoOf(LayerId::Search).title()))
        return;
    const Search& search = *found;
    const std::optional<std::size_t> step = shownStep(painting.scene.contents.presentation, found);
    if (step) {
        drawTrail(painting, search, *step);
        const auto drawLandmark = [&](std::size_t index, const QString& name, const Stroke& stroke) {
            const Line& line = search.steps[index].line;
            painting.canvas.draw(line, stroke);
            painting.canvas.describe({stroke, name, painting.equation(line)});
            if (index != *step)
                painting.canvas.label(line, name + '\n' + painting.equation(line), stroke.colour);
        };
        if (search.green() && *step >= *search.green())
            drawLandmark(*search.green(), Wording::method(Method::FirstZeroError), painting.theme.strokeOf(Method::FirstZeroError));
        if (search.brown() != search.green() && *step >= *search.brown())
            drawLandmark(*search.brown(), Wording::method(Method::LastZeroError), painting.theme.strokeOf(Method::LastZeroError));
        if (!search.green() && *step + 1 == search.steps.size()) {
            const QString name = tr("Best tried: %1").arg(Wording::errors(search.steps[search.fewestErrors].errors));
            drawLandmark(search.fewestErrors, name, {painting.theme.ink, 2.5, Dash::Long});
        }

        const SearchStep& current = search.steps[*step];
        const Stroke stroke = painting.theme.searchStroke(search.shadeOf(*step), 4);
        // Yellow alone fades on a projector.
        if (!search.shadeOf(*step) && painting.theme.look == Look::Light)
            painting.canvas.draw(current.line, {mixed(stroke.colour, painting.theme.ink, 0.5), 5.6, stroke.dash});
        painting.canvas.draw(current.line, stroke);
        painting.ringErrors(current.line, current.errors, {painting.theme.error, 2.5});
        const QString rating = Wording::rating(current, search);
        painting.canvas.label(current.line, painting.equation(current.line) + '\n' + rating, stroke.colour);
        painting.canvas.describe({stroke, Wording::step(*step, search), Wording::listed({painting.equation(current.line), rating})});
    }
    if (search.plan.kind == SearchKind::Turn && (step || painting.canvas.surface().kind == Surface::Kind::Screen)) {
        // The pivot under the mouse is newer than the one that was analysed.
        const Point pivot = painting.setup().search.pivot.value_or(search.plan.pivot);
        painting.canvas.handle(pivot, painting.theme.ink);
        painting.canvas.cross(pivot, 12, {painting.theme.ink, 1.2});
    }
}

} // namespace separatrix::app
