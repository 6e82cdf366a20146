#include "tools/tool.h"

#include "tools/brushes.h"
#include "tools/note_tool.h"
#include "tools/pen_tool.h"
#include "tools/place_tool.h"
#include "tools/select_tool.h"

namespace separatrix::app {

Point ToolContext::placed(Point p, Point pixel) const {
    return snapped(withinLimits(p), settings.snap ? gridStepOf(document.setup()) : pixelStep(pixel));
}

std::vector<std::unique_ptr<Tool>> makeTools(const ToolContext& context, const AskText& askText) {
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(std::make_unique<PlaceTool>(context, Label::Positive));
    tools.push_back(std::make_unique<PlaceTool>(context, Label::Negative));
    tools.push_back(std::make_unique<PlaceTool>(context, std::nullopt));
    tools.push_back(std::make_unique<SelectTool>(context, SelectTool::Outline::Rectangle));
    tools.push_back(std::make_unique<SelectTool>(context, SelectTool::Outline::Lasso));
    tools.push_back(std::make_unique<SprayBrush>(context));
    tools.push_back(std::make_unique<EraseBrush>(context));
    tools.push_back(std::make_unique<JitterBrush>(context));
    tools.push_back(std::make_unique<AttractBrush>(context));
    tools.push_back(std::make_unique<NoteTool>(context, NoteTool::Kind::Label, askText));
    tools.push_back(std::make_unique<NoteTool>(context, NoteTool::Kind::Arrow, askText));
    tools.push_back(std::make_unique<PenTool>(context));
    return tools;
}

GridStep pixelStep(Point pixel) {
    return {roundNumberBelow(pixel.x), roundNumberBelow(pixel.y)};
}

} // namespace separatrix::app
