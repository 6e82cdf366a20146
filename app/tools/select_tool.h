#pragma once

#include "tools/drag.h"

namespace separatrix::app {

/// Selects what a rectangle or a lasso encloses, and drags the selection.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    enum class Outline : std::uint8_t { Rectangle, Lasso };

    SelectTool(const ToolContext& context, Outline shape) : Tool(context), shape_(shape) {}

    ToolInfo info() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    Polygon outline() const override;

private:
    Selection enclosed() const;

    Outline shape_;
    Polygon path_;
    std::optional<Drag> drag_;
};

} // namespace separatrix::app
