#pragma once

#include "document/sheet_stack.h"

#include <QObject>

#include <memory>

namespace separatrix::app {

/// A set of contents that would be lost with the window.
struct UnsavedSet {
    Sheet::Id id = 0;
    Contents contents;
    Origin origin;
};

/// Owns a window's sheets, shows one of them, and announces every change. All of it works on the sheet on
/// show, but for what concerns the user's file: work(), pages(), origin() and saving.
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
    Contents shown() const;
    /// The user's own contents, also while an aside is on show.
    Contents work() const;
    const Pages& pages() const { return sheets_->current().draft.pages; }
    const Origin& origin() const;
    /// Of the sheet that holds work().
    Sheet::Id workId() const { return sheets_->current().id(); }

    /// One undo step; none if nothing changes. It works on what the caller sees, so a gesture under way
    /// becomes part of that step.
    void edit(const QString& name, const Edit& change, Repeats repeats = Repeats::Separate);
    /// One undo step of work().
    void setPages(const QString& name, Pages pages);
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

    /// An aside is a sheet that is shown in front of the user's own, with its own undo steps. Once edited it
    /// outlasts its showing, as one of unsavedSets(). `resumed` names such a one to show in place of `fresh`.
    Sheet::Id showAside(Sheet fresh, std::optional<Sheet::Id> resumed = {});
    void leaveAside();
    bool showsAside() const { return aside_.has_value(); }
    bool isAsideEdited() const { return aside_ && aside_->hasUnsavedWork(); }
    /// Gives the aside those contents as one undo step, after which it counts as not edited.
    void restoreAside(const QString& name, const Contents& contents);
    /// Drops that set for good, unless it is work().
    void discard(Sheet::Id id);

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
    enum class Way : std::uint8_t { Back, On };

    Sheet& sheet() { return aside_ ? *aside_ : sheets_->current(); }
    const Sheet& sheet() const { return aside_ ? *aside_ : sheets_->current(); }
    /// Whether the next step that way is the aside's, the user's (of the pages only, behind an aside), or
    /// none.
    enum class Stepper : std::uint8_t { None, Aside, User };
    Stepper stepper(Way way) const;
    void stepHistory(Way way);
    void shelveAside();
    void announce(const Draft& before);
    void announceReplacement();

    std::unique_ptr<SheetStack> sheets_;
    std::optional<Sheet> aside_;
    std::optional<Draft> gestureStart_;
    std::optional<qsizetype> currentMarker_;
};

} // namespace separatrix::app
