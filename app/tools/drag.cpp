#include "tools/drag.h"

#include "tools/decimals.h"

#include <QFontMetricsF>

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

std::optional<Target> noteAt(const QList<Note>& notes, const Pointer& pointer) {
    for (qsizetype i = notes.size() - 1; i >= 0; --i) {
        const Note& note = notes[i];
        if (note.tip && pointer.squaredPixelsTo(*note.tip) <= handleReach * handleReach)
            return Target{Target::Kind::NoteTip, i, *note.tip};
        QFont font;
        font.setPixelSize(noteTypeSize);
        const QSizeF half = QFontMetricsF(font).size(0, note.text) / 2;
        if (std::abs(note.at.x - pointer.at.x) <= (half.width() + handleReach) * pointer.pixel.x &&
            std::abs(note.at.y - pointer.at.y) <= std::max(half.height(), handleReach) * pointer.pixel.y)
            return Target{Target::Kind::Note, i, note.at};
    }
    return std::nullopt;
}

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
    if (!found)
        found = noteAt(contents.setup.notes, pointer);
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
        return document.edit(Drag::tr("Delete marker"),
                             [&](Draft& draft) { draft.setup.markers.removeAt(target.index); });
    case Target::Kind::Pivot:
        return document.edit(Drag::tr("Reset pivot"), [](Draft& draft) { draft.setup.search.pivot.reset(); });
    case Target::Kind::Handle:
        return document.edit(Drag::tr("Reset your line"), [](Draft& draft) { draft.setup.ownLine.reset(); });
    case Target::Kind::Note:
    case Target::Kind::NoteTip:
        return document.edit(Drag::tr("Delete label or arrow"),
                             [&](Draft& draft) { draft.setup.notes.removeAt(target.index); });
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
      start_{context.document.points(), context.document.setup(), context.document.selection()} {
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
    document.updateGesture([&](Draft& draft) {
        switch (target_.kind) {
        case Target::Kind::Bug:
            moveBugs(draft, to, pointer.pixel);
            break;
        case Target::Kind::Marker:
            draft.setup.markers[target_.index] = to;
            break;
        case Target::Kind::Pivot:
            draft.setup.search =
                start_.setup.search.kind ? start_.setup.search : SearchSettings{SearchKind::Turn};
            draft.setup.search.pivot = to;
            break;
        case Target::Kind::Note:
            draft.setup.notes[target_.index].at = to;
            break;
        case Target::Kind::NoteTip:
            draft.setup.notes[target_.index].tip = to;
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
    case Target::Kind::Note:
    case Target::Kind::NoteTip:
        return tr("Move label or arrow");
    }
    Q_UNREACHABLE();
}

} // namespace separatrix::app
