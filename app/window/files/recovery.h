#pragma once

#include "formats/document/document_file.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <functional>

namespace separatrix::app {

using UnsavedWork = DocumentFile;

/// In the user's application data.
QString defaultRecoveryFolder();

/// Keeps one set of unsaved work on disk, so that it outlives a crash. It touches nothing until the first
/// edit, and does nothing between edits.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    /// `snapshot` is called on this object's thread, `delay` after an edit, and written on another.
    explicit RecoveryStore(std::function<UnsavedWork()> snapshot,
                           const QString& folder = defaultRecoveryFolder(),
                           std::chrono::milliseconds delay = std::chrono::seconds(2));
    /// A clean close: removes the file.
    ~RecoveryStore() override;

    /// Call it after every change that leaves the work unsaved. It costs next to nothing.
    void noteEdit();
    /// Writes a snapshot and waits for it; false if that failed. Call it before discarding the orphan that
    /// the work came from.
    bool keepNow();
    /// Whether the file lacks some edit.
    bool isBehind() const { return edited_ || writing_; }
    /// Call it when nothing is unsaved any more: removes the file.
    void clear();

Q_SIGNALS:
    void kept();
    /// Sent once for a run of failures, which are retried.
    void failed(const QString& message);

private:
    void startWrite();
    void finishWrite();
    void abandonWrite();

    std::function<UnsavedWork()> snapshot_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    QThreadPool pool_;               ///< its own, so that a long analysis cannot hold a snapshot up
    QFutureWatcher<QString> writer_; ///< gives the error, if any
    std::stop_source stop_;
    bool edited_ = false;
    bool writing_ = false;
    bool failing_ = false;
};

/// Work that a crashed or killed program left. While this object lives, nobody else is offered it; unless
/// discarded, it is offered again afterwards.
class Orphan {
public:
    QDateTime keptAt() const;
    /// Throws FileError if the file is damaged.
    UnsavedWork read() const;
    void discard();

    /// Newest first. The work of running windows, in any process, is not among them.
    static std::vector<Orphan> claimAll(const QString& folder = defaultRecoveryFolder());

private:
    Orphan(QString file, std::shared_ptr<QLockFile> lock) : file_(std::move(file)), lock_(std::move(lock)) {}

    QString file_;
    std::shared_ptr<QLockFile> lock_;
};

} // namespace separatrix::app
