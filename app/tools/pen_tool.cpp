#include "tools/pen_tool.h"

namespace separatrix::app {

ToolInfo PenTool::info() const {
    return {.name = tr("Pen"),
            .hint = tr("Drag to draw. The marks vanish with the page, or at a right-click."),
            .icon = "pen",
            .shortcut = Qt::Key_D,
            .forLectures = true,
            .toggles = true};
}

void PenTool::press(const Pointer& pointer) {
    std::vector<Polygon>& marks = context().settings.penMarks;
    if (pointer.button == Qt::RightButton)
        marks.clear();
    else
        marks.push_back({pointer.at});
}

void PenTool::move(const Pointer& pointer) {
    if (std::vector<Polygon>& marks = context().settings.penMarks; !marks.empty())
        marks.back().push_back(pointer.at);
}

} // namespace separatrix::app
