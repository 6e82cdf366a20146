#pragma once

#include "tools/tool.h"

namespace separatrix::app {

/// Draws freehand marks, which are no part of the document.
class PenTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PenTool)

public:
    using Tool::Tool;

    ToolInfo info() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override { move(pointer); }
};

} // namespace separatrix::app
