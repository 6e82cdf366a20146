#pragma once

#include "tools/tool.h"

namespace separatrix::app {

/// Something on the plot that can be dragged.
struct Target {
    enum class Kind : std::uint8_t { Bug, Marker, Pivot, Handle, Note, NoteTip };
    Kind kind = Kind::Bug;
    qsizetype index = 0;
    Point at;
};

/// The size of a note's type, in pixels at a theme scale of 1.
inline constexpr int noteTypeSize = 17;

/// The label or the end of an arrow under the pointer.
std::optional<Target> noteAt(const QList<Note>& notes, const Pointer& pointer);
/// What is under the pointer. Handles, markers and notes lie on top of the bugs.
std::optional<Target> targetAt(const ToolContext& context, const Pointer& pointer);
/// Deletes a bug, a marker or a note, or gives the pivot or the user's line its default place again.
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
