#include "tools/select_tool.h"

#include "tools/lasso.h"

namespace separatrix::app {
namespace {

Selection combined(const Selection& old, const Selection& picked, Qt::KeyboardModifiers modifiers) {
    Selection result;
    if (modifiers.testFlag(Qt::ControlModifier))
        std::ranges::set_symmetric_difference(old, picked, std::back_inserter(result));
    else if (modifiers.testFlag(Qt::ShiftModifier))
        std::ranges::set_union(old, picked, std::back_inserter(result));
    else
        result = picked;
    return result;
}

} // namespace

ToolInfo SelectTool::info() const {
    const QString hint = tr("Drag around points to select them: Shift adds, Ctrl toggles. Drag a selected "
                            "point to move them all.");
    if (shape_ == Outline::Rectangle)
        return {tr("Select"), hint, "select", Qt::Key_4, Qt::ArrowCursor};
    return {tr("Lasso"), hint, "lasso", Qt::Key_5, Qt::ArrowCursor};
}

void SelectTool::press(const Pointer& pointer) {
    Document& document = context().document;
    const std::optional<Target> target = targetAt(context(), pointer);
    if (pointer.button == Qt::RightButton) {
        if (target)
            removeTarget(document, *target);
        return;
    }
    bool drags = target && pointer.modifiers == Qt::NoModifier;
    if (drags && target->kind == Target::Kind::Bug &&
        !std::ranges::binary_search(document.selection(), target->index)) {
        // In a crowd there is no empty spot to start an outline from, so only selected points drag.
        constexpr qsizetype crowd = 600;
        drags = document.points().size() <= crowd;
        if (drags)
            document.select({target->index});
    }
    if (drags) {
        document.beginGesture();
        drag_.emplace(context(), *target, pointer);
    } else {
        path_ = {pointer.at};
    }
}

void SelectTool::move(const Pointer& pointer) {
    if (drag_)
        drag_->move(pointer);
    if (path_.empty() || (path_.size() == 1 && pointer.squaredPixelsTo(path_.front()) < 9))
        return;
    if (shape_ == Outline::Rectangle)
        path_.resize(1);
    path_.push_back(pointer.at);
}

void SelectTool::release(const Pointer& pointer) {
    Document& document = context().document;
    if (drag_)
        document.commitGesture(drag_->name());
    if (!path_.empty()) {
        Selection picked = enclosed();
        const std::optional<Target> clicked = targetAt(context(), pointer);
        if (path_.size() == 1 && clicked && clicked->kind == Target::Kind::Bug)
            picked = {clicked->index};
        document.select(combined(document.selection(), picked, pointer.modifiers));
    }
    cancel();
}

void SelectTool::cancel() {
    path_.clear();
    drag_.reset();
    Tool::cancel();
}

Polygon SelectTool::outline() const {
    if (shape_ == Outline::Lasso || path_.size() < 2)
        return path_;
    return {path_[0], {path_[1].x, path_[0].y}, path_[1], {path_[0].x, path_[1].y}};
}

Selection SelectTool::enclosed() const {
    if (path_.size() < 2)
        return {};
    const Lasso lasso(outline());
    return pointsWhere(context().document.points(), [&](Point p) { return lasso.encloses(p); });
}

} // namespace separatrix::app
