#pragma once

#include "tools/drag.h"

namespace separatrix::app {

/// A click places a bug or a marker, a drag moves whatever is there, and a right click deletes it.
class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    /// With no label it places markers.
    PlaceTool(const ToolContext& context, std::optional<Label> label) : Tool(context), label_(label) {}

    ToolInfo info() const override;
    void activate() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    std::optional<Target> place(const Pointer& pointer);

    std::optional<Label> label_;
    std::optional<Drag> drag_;
    bool placed_ = false;
};

} // namespace separatrix::app
