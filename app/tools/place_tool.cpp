#include "tools/place_tool.h"

#include "language/wording.h"

namespace separatrix::app {

ToolInfo PlaceTool::info() const {
    if (!label_)
        return {
            tr("Classify"),
            tr("Click anywhere to classify that point. Drag a marker to move it; right-click deletes it."),
            "classify", Qt::Key_3};
    const Names& names = context().document.setup().names;
    const bool positive = label_ == Label::Positive;
    QString name = Wording::shown(names).of(*label_);
    const std::optional<Label> beetles = beetleSideOf(names);
    if (beetles)
        name[0] = name[0].toUpper();
    return {name,
            tr("Click to place a point, drag to move one, right-click to delete. Shift places it on top of "
               "another."),
            beetles ? bugArtName(*label_, *beetles) : QString(positive ? "circle" : "triangle"),
            positive ? Qt::Key_1 : Qt::Key_2};
}

void PlaceTool::activate() {
    if (label_)
        context().settings.sprayed = *label_;
}

void PlaceTool::press(const Pointer& pointer) {
    Document& document = context().document;
    std::optional<Target> target = targetAt(context(), pointer);
    if (pointer.button == Qt::RightButton) {
        if (target)
            removeTarget(document, *target);
        return;
    }
    placed_ = !target || pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (placed_)
        document.select({});
    document.beginGesture();
    if (placed_)
        target = place(pointer);
    if (!target)
        return;
    if (target->kind == Target::Kind::Marker &&
        (!label_ || document.presentation().layers.contains(Overlay::MarkerClasses)))
        revealMarker(document, target->index);
    drag_.emplace(context(), *target, pointer);
}

std::optional<Target> PlaceTool::place(const Pointer& pointer) {
    const Point at = context().placed(pointer.at, pointer.pixel);
    std::optional<Target> target;
    context().document.updateGesture([&](Draft& draft) {
        if (label_ && !draft.add(std::array{LabelledPoint{at, *label_}}).empty())
            target = {Target::Kind::Bug, draft.points.size() - 1, at};
        if (!label_ && draft.addMarker(at))
            target = {Target::Kind::Marker, draft.setup.markers.size() - 1, at};
    });
    return target;
}

void PlaceTool::move(const Pointer& pointer) {
    if (drag_)
        drag_->move(pointer);
}

void PlaceTool::release(const Pointer& pointer) {
    Document& document = context().document;
    if (!drag_ || !document.gestureStart())
        return cancel();
    if (!drag_->hasMoved() && !placed_) {
        // In a crowd every click lands on some bug, and it must still be possible to classify there.
        if (!label_ && drag_->target().kind == Target::Kind::Bug) {
            placed_ = true;
            if (const std::optional<Target> marker = place(pointer))
                revealMarker(document, marker->index);
        } else if (drag_->target().kind == Target::Kind::Marker) {
            revealMarker(document, drag_->target().index);
        }
    }
    document.commitGesture(!placed_ ? drag_->name() : label_ ? tr("Place point") : tr("Place marker"));
    drag_.reset();
}

void PlaceTool::cancel() {
    drag_.reset();
    Tool::cancel();
}

} // namespace separatrix::app
