#pragma once

#include "tools/tool.h"

namespace separatrix::app {

/// Something on the plot that can be dragged.
struct Target {
    enum class Kind : std::uint8_t { Bug, Marker, Pivot, Handle };
    Kind kind = Kind::Bug;
    qsizetype index = 0;
    Point at;
};

/// What is under the pointer. Handles and markers lie on top of the bugs.
std::optional<Target> targetAt(const ToolContext& context, const Pointer& pointer);
/// Deletes a bug or a marker, or gives the pivot or the user's line its default place again.
void removeTarget(Document& document, const Target& target);
/// Shows the class of that marker, and its details.
void revealMarker(Document& document, qsizetype index);

/// Moves a target, or the selection that it is part of, within the document's current gesture.
class Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    Drag(const ToolContext& context, const Target& target, const Pointer& pointer);

    void move(const Pointer& pointer);
    /// False until the mouse has gone farther than a click may slip.
    bool hasMoved() const { return moved_; }
    const Target& target() const { return target_; }
    QString name() const;

private:
    void moveBugs(Draft& draft, Point to, Point pixel) const;

    ToolContext context_;
    Target target_;
    Point grabbedAt_;
    Draft start_;
    Selection bugs_;
    bool moved_ = false;
};

} // namespace separatrix::app
