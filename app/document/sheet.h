#pragma once

#include "document/column_layout.h"
#include "document/draft.h"
#include "document/point_delta.h"

#include <QCoreApplication>
#include <QDateTime>

#include <deque>

namespace separatrix::app {

/// Where a set of contents came from.
struct Origin {
    Q_DECLARE_TR_FUNCTIONS(Origin)

public:
    QString title;
    QString path;              ///< empty for a sample or a new set
    bool overwritable = false; ///< whether Save may write to `path` without losing what the file held
    bool isDocument = false;   ///< whether the file keeps the presentation too
    QDateTime fileTime;        ///< the file's, when these contents were read from it or written to it
    ColumnLayout layout;       ///< of the table that was opened, for its queries

    /// In the user's language, and never empty.
    QString shownTitle() const;
};

enum class Saved : std::uint8_t { Yes, No };
/// Whether an edit joins the step before it, if that was the same edit of the same selection.
enum class Repeats : std::uint8_t { Separate, Merge };

/// One set of contents with its own identity, undo history and saved state.
class Sheet {
public:
    /// No two sheets in a process have the same.
    using Id = std::uint64_t;
    /// Names a state of the draft; undo and redo bring the name back with the state. A later edit, of any
    /// sheet, has a higher one.
    using Revision = std::uint64_t;

    explicit Sheet(Contents contents, Origin origin = {}, Saved saved = Saved::Yes);

    /// Change it in place, and then commit() the change or put the old draft back.
    Draft draft;
    Presentation presentation;

    Id id() const { return id_; }
    const Origin& origin() const { return origin_; }
    Contents contents() const { return {draft.points, draft.setup, presentation, draft.pages}; }

    /// Makes a step of what changed since `before`, and returns whether anything did.
    bool commit(const QString& name, Draft before, Repeats repeats = Repeats::Separate);
    /// Nothing where there is no such step.
    std::optional<QString> undoName() const;
    std::optional<QString> redoName() const;
    /// The revision that undo would leave, or redo would reach; nothing where there is no such step.
    std::optional<Revision> revisionToUndo() const;
    std::optional<Revision> revisionToRedo() const;
    /// Each needs such a step.
    bool undoChangesPages() const { return steps_.at(done_ - 1).pages != draft.pages; }
    bool redoChangesPages() const { return steps_.at(done_).pages != draft.pages; }
    void undo();
    void redo();
    void forgetRedo();
    /// Forgets the oldest step, or else what could be redone; false if no more than `kept` are left.
    bool forgetAStep(std::size_t kept);
    /// The memory that the steps take.
    std::size_t historyBytes() const { return historyBytes_; }

    void markSaved(Origin origin);
    /// Other contents were saved to this sheet's file.
    void markOverwritten() { overwritten_ = true; }
    /// Whether it holds edits, or a document's prepared presentation, that were never saved.
    bool hasUnsavedWork() const;
    /// Whether it differs from its file.
    bool isModified() const { return overwritten_ || hasUnsavedWork(); }

private:
    /// It holds the side of each change that is not in force, so undo and redo both swap.
    struct Step {
        QString name;
        PointDelta delta;
        Setup setup;
        Pages pages;
        Selection selectionBefore;
        Selection selectionAfter;
        Revision revision = 0;
        std::size_t bytes = 0;
    };

    void forgetNewest();

    Id id_;
    Origin origin_;
    std::deque<Step> steps_;
    std::size_t done_ = 0; ///< how many of the steps are in force
    std::size_t historyBytes_ = 0;
    Revision revision_ = 0;
    std::optional<Revision> saved_;
    Presentation savedPresentation_;
    bool overwritten_ = false;
    bool mergeable_ = false; ///< whether the newest step may take in a repeat
};

} // namespace separatrix::app
