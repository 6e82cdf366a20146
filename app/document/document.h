#pragma once

#include "document/sheet_stack.h"

#include <QObject>

#include <memory>

namespace separatrix::app {

/// What a lesson page shows in place of the user's own choices. It is never saved.
struct Staging {
    std::optional<SearchSettings> search;
    std::optional<Point> marker; ///< shown after the user's markers
};

/// A set of contents that would be lost with the window.
struct UnsavedSet {
    Sheet::Id id = 0;
    Contents contents;
    Origin origin;
};

/// Owns a window's sheets, shows one of them, and announces every change.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Draft&)>;
    using Saved = app::Saved;

    explicit Document(Contents contents = {}, Origin origin = {});
    ~Document() override;

    const PointList& points() const;
    const Setup& setup() const;
    const Presentation& presentation() const;
    const Selection& selection() const;
    /// The contents as they appear, with any staging.
    Contents shown() const;
    /// The user's own contents, also while an example stands in for them.
    Contents work() const;
    const Origin& origin() const;
    /// Of the sheet that holds work().
    Sheet::Id workId() const { return userSheets().current().id(); }

    /// One undo step; none if nothing changes. It works on what the caller sees, so a gesture under way
    /// becomes part of that step.
    void edit(const QString& name, const Edit& change, Repeats repeats = Repeats::Separate);
    /// A gesture is any number of updates that become one undo step, or none.
    void beginGesture();
    void updateGesture(const Edit& change);
    void commitGesture(const QString& name, Repeats repeats = Repeats::Separate);
    void cancelGesture();
    /// How things stood when the gesture began; null outside one.
    const Draft* gestureStart() const { return gestureStart_ ? &*gestureStart_ : nullptr; }

    /// Puts other contents in place as one undo step.
    void replace(const QString& name, Contents contents, Origin origin, Saved saved);
    /// Starts afresh with no history, and drops all unsaved sets.
    void reset(Contents contents, Origin origin);
    void undo();
    void redo();
    /// Nothing where there is no such step.
    std::optional<QString> undoName() const;
    std::optional<QString> redoName() const;

    void markSaved(const Origin& origin);
    bool isModified() const;
    /// All of them, on show or anywhere in the history, oldest first. A gesture under way counts.
    std::vector<UnsavedSet> unsavedSets() const;
    /// Shows that set as one undo step, and leaves every other as it is.
    void bringBack(Sheet::Id id);

    void present(const std::function<void(Presentation&)>& change);
    void showLayer(LayerId layer, bool visible);
    void select(Selection selection);
    /// The marker whose details are shown, as an index into shown()'s markers.
    std::optional<qsizetype> currentMarker() const;
    void setCurrentMarker(std::optional<qsizetype> index);

    /// Until it is given back or the contents are replaced, changes to the presentation are not the user's
    /// work.
    void borrowPresentation();
    void returnPresentation();
    const Staging& staging() const { return staging_; }
    void stage(const Staging& staging);
    /// Leaves only `rest` staged, unless the gesture under way is cancelled.
    void unstageInGesture(const Staging& rest);
    /// Sets the user's work aside, history and all, until endExample().
    void beginExample(Contents example);
    void endExample();
    bool showsExample() const { return shelved_ != nullptr; }

Q_SIGNALS:
    /// Anything at all; it follows each of the signals below.
    void changed();
    void pointsChanged();
    void selectionChanged();
    /// The contents are others now: what was computed or begun on the old ones is void.
    void replaced();
    /// What isModified(), origin() or the undo names say may have changed.
    void historyChanged();
    /// An edit tried to add more points or markers than there may be.
    void limitReached();

private:
    Sheet& sheet() const { return sheets_->current(); }
    SheetStack& userSheets() const { return shelved_ ? *shelved_ : *sheets_; }
    void stepHistory(void (SheetStack::*step)());
    void announce(const Draft& before);
    void announceReplacement();

    std::unique_ptr<SheetStack> sheets_;
    std::unique_ptr<SheetStack> shelved_;
    std::optional<Draft> gestureStart_;
    std::optional<qsizetype> currentMarker_;
    Staging staging_;
    std::optional<Staging> stagingBeforeGesture_;
};

} // namespace separatrix::app
