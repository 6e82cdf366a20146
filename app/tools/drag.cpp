#include "tools/drag.h"

#include "tools/decimals.h"

namespace separatrix::app {
namespace {

constexpr double handleReach = 12;
constexpr double clickSlip = 3;

template <class Points, class PositionOf = std::identity>
std::optional<Target> nearest(const Points& points, Target::Kind kind, const Pointer& pointer, double reach,
                              PositionOf positionOf = {}) {
    std::optional<Target> found;
    double least = reach * reach;
    const double reachX = reach * pointer.pixel.x;
    for (qsizetype i = 0; i < std::ssize(points); ++i) {
        const Point at = std::invoke(positionOf, points[i]);
        if (std::abs(at.x - pointer.at.x) > reachX)
            continue;
        if (const double distance = pointer.squaredPixelsTo(at); distance <= least) {
            least = distance;
            found = {kind, i, at};
        }
    }
    return found;
}

} // namespace

std::optional<Target> targetAt(const ToolContext& context, const Pointer& pointer) {
    using enum Target::Kind;
    const Contents contents = context.document.shown();
    const LayerSet& layers = contents.presentation.layers;
    std::optional<Target> found;
    if (layers.contains(Overlay::OwnLine)) {
        const Segment line = ownLineOf(contents.setup);
        found = nearest(std::array{line.from, line.to}, Handle, pointer, handleReach);
    }
    if (!found)
        found = nearest(contents.setup.markers, Marker, pointer, handleReach);
    const Outcome<Search>& search = context.analysis.latest()->search;
    if (!found && layers.contains(Overlay::Search) && search && search->plan.kind == SearchKind::Turn)
        found =
            nearest(std::array{contents.setup.search.pivot.value_or(search->plan.pivot)}, Pivot, pointer, 9);
    return found ? found : nearest(contents.points, Bug, pointer, pointer.reach, &LabelledPoint::at);
}

void removeTarget(Document& document, const Target& target) {
    switch (target.kind) {
    case Target::Kind::Bug:
        return document.edit(Drag::tr("Delete point"), [&](Draft& draft) { draft.remove({target.index}); });
    case Target::Kind::Marker:
        document.setCurrentMarker(std::nullopt);
        if (target.index >= document.setup().markers.size())
            return document.stage({.search = document.staging().search});
        return document.edit(Drag::tr("Delete marker"),
                             [&](Draft& draft) { draft.setup.markers.removeAt(target.index); });
    case Target::Kind::Pivot:
        return document.edit(Drag::tr("Reset pivot"), [](Draft& draft) { draft.setup.search.pivot.reset(); });
    case Target::Kind::Handle:
        return document.edit(Drag::tr("Reset your line"), [](Draft& draft) { draft.setup.ownLine.reset(); });
    }
}

void revealMarker(Document& document, qsizetype index) {
    document.showLayer(Overlay::MarkerClasses, true);
    document.setCurrentMarker(index);
}

Drag::Drag(const ToolContext& context, const Target& target, const Pointer& pointer)
    : context_(context),
      target_(target),
      grabbedAt_(pointer.at),
      start_{context.document.points(), context.document.shown().setup, context.document.selection()} {
    if (target.kind == Target::Kind::Bug)
        bugs_ = std::ranges::binary_search(std::as_const(start_.selection), target.index)
                    ? start_.selection
                    : Selection{target.index};
}

void Drag::move(const Pointer& pointer) {
    Document& document = context_.document;
    moved_ = moved_ || pointer.squaredPixelsTo(grabbedAt_) > clickSlip * clickSlip;
    if (!moved_ || !document.gestureStart())
        return;
    const Point to = context_.placed(target_.at + (pointer.at - grabbedAt_), pointer.pixel);
    // What a lesson staged becomes the user's own once they take hold of it.
    const Staging staged = document.staging();
    if (target_.kind == Target::Kind::Marker && target_.index >= document.setup().markers.size())
        document.unstageInGesture({.search = staged.search});
    if (target_.kind == Target::Kind::Pivot && staged.search)
        document.unstageInGesture({.marker = staged.marker});

    document.updateGesture([&](Draft& draft) {
        switch (target_.kind) {
        case Target::Kind::Bug:
            moveBugs(draft, to, pointer.pixel);
            break;
        case Target::Kind::Marker:
            draft.setup.markers.resize(std::max(draft.setup.markers.size(), target_.index + 1));
            draft.setup.markers[target_.index] = to;
            break;
        case Target::Kind::Pivot:
            draft.setup.search =
                start_.setup.search.kind ? start_.setup.search : SearchSettings{SearchKind::Turn};
            draft.setup.search.pivot = to;
            break;
        case Target::Kind::Handle:
            Segment line = ownLineOf(draft.setup);
            (target_.index == 0 ? line.from : line.to) = to;
            if (line.from != line.to)
                draft.setup.ownLine = line;
            break;
        }
    });
}

void Drag::moveBugs(Draft& draft, Point to, Point pixel) const {
    // The frame need only hold where the bugs end up, not everywhere they have been.
    draft.setup.frame = start_.setup.frame;
    const Decimals decimals(pixel * 0.001);
    const Point by = decimals.sum(to, target_.at * -1);
    draft.move(bugs_, [&](qsizetype index) {
        return index == target_.index ? to : decimals.sum(start_.points[index].at, by);
    });
}

QString Drag::name() const {
    switch (target_.kind) {
    case Target::Kind::Bug:
        return bugs_.size() == 1 ? tr("Move point") : tr("Move points");
    case Target::Kind::Marker:
        return tr("Move marker");
    case Target::Kind::Pivot:
        return tr("Move pivot");
    case Target::Kind::Handle:
        return tr("Move your line");
    }
    Q_UNREACHABLE();
}

} // namespace separatrix::app
