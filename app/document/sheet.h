#pragma once

#include "document/document.h"
#include "document/point_delta.h"

#include <QUndoStack>

namespace separatrix::app {

/// One set of contents with its history. Only Document uses it.
struct Document::Sheet {
    /// Names a state of the contents; undo and redo bring the name back with the state.
    using Revision = std::uint64_t;

    /// What goes with a whole set of contents, and so changes only when they are replaced.
    struct Cover {
        Presentation presentation;
        Origin origin;
        std::optional<Revision> saved;
        std::optional<Presentation> own; ///< the user's, while `presentation` is borrowed

        void takeBack() { presentation = std::exchange(own, std::nullopt).value_or(presentation); }
    };

    Sheet(Contents contents, Origin origin)
        : draft{std::move(contents.points), std::move(contents.setup), {}},
          cover{std::move(contents.presentation), std::move(origin), 0} {}

    Contents contents() const { return {draft.points, draft.setup, cover.presentation}; }

    Draft draft;
    Cover cover;
    Revision revision = 0;
    Revision lastRevision = 0;
    QUndoStack history;
};

/// An undo step. It holds the side of each change that is not in force, so undo and redo both swap.
class Document::Command : public QUndoCommand {
public:
    Command(const QString& name, Sheet& sheet, const Draft& after, PointDelta delta,
            std::optional<Sheet::Cover> cover = {})
        : QUndoCommand(name),
          sheet_(sheet),
          delta_(std::move(delta)),
          setup_(after.setup),
          selectionBefore_(sheet.draft.selection),
          selectionAfter_(after.selection),
          cover_(std::move(cover)),
          revision_(++sheet.lastRevision) {}

    bool replaces() const { return cover_.has_value(); }
    /// For a step that is in force: whether it replaced contents that were not saved.
    bool coversWork() const { return cover_ && cover_->saved != revision_; }

    void redo() override {
        delta_.apply(sheet_.draft.points);
        sheet_.draft.selection = selectionAfter_;
        swapRest();
    }

    void undo() override {
        delta_.revert(sheet_.draft.points);
        sheet_.draft.selection = selectionBefore_;
        swapRest();
    }

private:
    void swapRest() {
        std::swap(sheet_.draft.setup, setup_);
        std::swap(sheet_.revision, revision_);
        if (cover_)
            std::swap(sheet_.cover, *cover_);
    }

    Sheet& sheet_;
    PointDelta delta_;
    Setup setup_;
    Selection selectionBefore_;
    Selection selectionAfter_;
    std::optional<Sheet::Cover> cover_;
    Sheet::Revision revision_;
};

} // namespace separatrix::app
