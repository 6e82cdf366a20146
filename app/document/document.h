#pragma once

#include "document/draft.h"

#include <QObject>

#include <memory>

namespace separatrix::app {

/// Where the contents came from.
struct Origin {
    QString title;
    QString path;              ///< empty for a sample or a new set
    bool overwritable = false; ///< whether Save may write to `path` without losing what the file held
};

/// What a lesson page shows in place of the user's own choices. It is never saved.
struct Staging {
    std::optional<SearchSettings> search;
    std::optional<Point> marker; ///< shown after the user's markers
};

/// Owns the contents and their undo history, and announces every change.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Draft&)>;
    enum class Saved : std::uint8_t { Yes, No };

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

    /// One undo step; none if nothing changes. It works on what the caller sees, so a gesture under way
    /// becomes part of that step.
    void edit(const QString& name, const Edit& change);
    /// A gesture is any number of updates that become one undo step, or none.
    void beginGesture();
    void updateGesture(const Edit& change);
    void commitGesture(const QString& name);
    void cancelGesture();
    /// How things stood when the gesture began; null outside one.
    const Draft* gestureStart() const { return gestureStart_ ? &*gestureStart_ : nullptr; }

    /// Puts other contents in place as one undo step.
    void replace(const QString& name, Contents contents, Origin origin, Saved saved);
    /// Starts afresh with no history.
    void reset(Contents contents, Origin origin);
    void undo();
    void redo();
    /// Nothing where there is no such step.
    std::optional<QString> undoName() const;
    std::optional<QString> redoName() const;

    void markSaved(Origin origin);
    bool isModified() const;
    /// Whether unsaved edits lie in the history behind a sample that replaced them.
    bool hasCoveredWork() const;
    void undoToCoveredWork();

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

private:
    struct Sheet;
    class Command;

    Sheet& userSheet() const { return shelved_ ? *shelved_ : *sheet_; }
    void stepHistory(int direction);
    void announce(const Draft& before);
    void announceReplacement();

    std::unique_ptr<Sheet> sheet_;
    std::unique_ptr<Sheet> shelved_;
    std::optional<Draft> gestureStart_;
    std::optional<qsizetype> currentMarker_;
    Staging staging_;
};

} // namespace separatrix::app
