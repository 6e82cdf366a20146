#pragma once

#include "tools/drag.h"

namespace separatrix::app {

/// Places text labels or draws arrows. A click on either edits its text, a drag moves it, and a right click
/// deletes it.
class NoteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(NoteTool)

public:
    enum class Kind : std::uint8_t { Label, Arrow };

    NoteTool(const ToolContext& context, Kind kind, AskText askText)
        : Tool(context), kind_(kind), askText_(std::move(askText)) {}

    ToolInfo info() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    void editText(qsizetype index);
    void placeLabel(Point at);

    Kind kind_;
    AskText askText_;
    std::optional<Drag> drag_;
    bool drawing_ = false; ///< whether the drag is of a new arrow's tip
};

} // namespace separatrix::app
