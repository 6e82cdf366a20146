#include "tools/note_tool.h"

namespace separatrix::app {

ToolInfo NoteTool::info() const {
    if (kind_ == Kind::Label)
        return {.name = tr("Text label"),
                .hint =
                    tr("Click to write a label, or to change one. Drag moves it; right-click deletes it."),
                .icon = "label",
                .shortcut = Qt::Key_T,
                .cursor = Qt::IBeamCursor,
                .forLectures = true};
    return {.name = tr("Arrow"),
            .hint = tr("Drag to draw an arrow, or to move an end of one. Click an end to give it a label; "
                       "right-click deletes it."),
            .icon = "arrow",
            .shortcut = Qt::Key_A,
            .forLectures = true};
}

void NoteTool::press(const Pointer& pointer) {
    Document& document = context().document;
    std::optional<Target> target = noteAt(document.setup().notes, pointer);
    if (pointer.button == Qt::RightButton) {
        if (target)
            removeTarget(document, *target);
        return;
    }
    document.beginGesture();
    drawing_ = !target && kind_ == Kind::Arrow;
    if (drawing_) {
        const Point at = context().placed(pointer.at, pointer.pixel);
        target = {Target::Kind::NoteTip, document.setup().notes.size(), at};
        document.updateGesture([&](Draft& draft) { draft.setup.notes.append({at, at}); });
    }
    if (target)
        drag_.emplace(context(), *target, pointer);
}

void NoteTool::move(const Pointer& pointer) {
    if (drag_)
        drag_->move(pointer);
}

void NoteTool::release(const Pointer& pointer) {
    Document& document = context().document;
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!document.gestureStart())
        return;
    if (drag && drag->hasMoved())
        return document.commitGesture(drawing_ ? tr("Draw arrow") : drag->name());
    document.cancelGesture();
    if (!drag)
        placeLabel(context().placed(pointer.at, pointer.pixel));
    else if (!drawing_)
        editText(drag->target().index);
}

void NoteTool::cancel() {
    drag_.reset();
    Tool::cancel();
}

void NoteTool::placeLabel(Point at) {
    if (const QString text = askText_({}).value_or(QString()).trimmed(); !text.isEmpty())
        context().document.edit(tr("Place label"), [&](Draft& draft) {
            draft.setup.notes.append({at, {}, text});
        });
}

void NoteTool::editText(qsizetype index) {
    QList<Note> notes = context().document.setup().notes;
    const std::optional<QString> text = askText_(notes[index].text);
    if (!text)
        return;
    notes[index].text = text->trimmed();
    if (notes[index].text.isEmpty() && !notes[index].tip)
        notes.removeAt(index);
    context().document.edit(tr("Change label"), [&](Draft& draft) { draft.setup.notes = notes; });
}

} // namespace separatrix::app
