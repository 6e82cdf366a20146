#include "window/files/recovery.h"

#include "analysis/thread_priority.h"
#include "formats/atomic_write.h"
#include "language/failure.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace separatrix::app {
namespace {

QString lockPathOf(const QString& file) {
    return file + ".lock";
}

/// A lock is stale only when its process is gone, never because of its age.
bool claim(QLockFile& lock) {
    lock.setStaleLockTime(0);
    // Qt takes a damaged lock, or one whose process number is in use again, for a live one. Removing it is
    // safe, since the system refuses that for as long as its process holds it.
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

/// Returns the error, if any.
QString writeSnapshot(const QString& file, QLockFile& lock, const UnsavedWork& work,
                      const std::stop_token& stop) {
    QString cause;
    try {
        const QString folder = QFileInfo(file).path();
        if (!QDir().mkpath(folder) || (!lock.isLocked() && !claim(lock)))
            throw FileError(folder, RecoveryStore::tr("No file can be made in this folder."));
        writeAtomically(file, [&](QIODevice& out) { writeDocumentFile(out, work, {.stop = stop}); });
        return {};
    } catch (const Cancelled&) {
        return {}; // The work is saved or given up, so there is nothing to keep.
    } catch (const FileError& error) {
        cause = error.message();
    } catch (...) {
        cause = currentFailure();
    }
    return RecoveryStore::tr("Unsaved work cannot be kept safe from a crash. %1").arg(cause);
}

} // namespace

QString defaultRecoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

RecoveryStore::RecoveryStore(std::function<UnsavedWork()> snapshot, const QString& folder,
                             std::chrono::milliseconds delay)
    : snapshot_(std::move(snapshot)),
      file_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".separatrix")),
      lock_(lockPathOf(file_)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &RecoveryStore::startWrite);
    connect(&writer_, &QFutureWatcherBase::finished, this, &RecoveryStore::finishWrite);
}

RecoveryStore::~RecoveryStore() {
    clear();
}

void RecoveryStore::noteEdit() {
    edited_ = true;
    // Not restarted, or an unbroken drag would never be kept.
    if (!timer_.isActive())
        timer_.start();
}

void RecoveryStore::startWrite() {
    if (writing_)
        return; // finishWrite() comes back to it.
    edited_ = false;
    writing_ = true;
    stop_ = {};
    writer_.setFuture(
        QtConcurrent::run(&pool_, [this, work = snapshot_(), stop = stop_.get_token()]() mutable {
            yieldToTheWindow();
            // Let go of the points at once, or the next edit would have to copy them.
            return writeSnapshot(file_, lock_, std::exchange(work, {}), stop);
        }));
}

void RecoveryStore::finishWrite() {
    if (!std::exchange(writing_, false))
        return;
    const QString error = writer_.result();
    const bool wasFailing = std::exchange(failing_, !error.isEmpty());
    if (failing_)
        noteEdit();
    else if (edited_ && !timer_.isActive())
        startWrite();
    if (!failing_)
        Q_EMIT kept();
    else if (!wasFailing)
        Q_EMIT failed(error);
}

void RecoveryStore::abandonWrite() {
    timer_.stop();
    stop_.request_stop();
    writer_.waitForFinished();
    writing_ = edited_ = false;
}

bool RecoveryStore::keepNow() {
    abandonWrite();
    startWrite();
    finishWrite();
    return !failing_;
}

void RecoveryStore::clear() {
    abandonWrite();
    failing_ = false;
    QFile::remove(file_);
    lock_.unlock();
}

QDateTime Orphan::keptAt() const {
    return QFileInfo(file_).lastModified();
}

UnsavedWork Orphan::read() const {
    return readDocument(Input::file(file_));
}

void Orphan::discard() {
    QFile::remove(file_);
    lock_->unlock();
}

std::vector<Orphan> Orphan::claimAll(const QString& folder) {
    const QDir directory(folder);
    QStringList stems;
    for (const QFileInfo& entry : directory.entryInfoList({"*.separatrix*"}, QDir::Files))
        stems << entry.baseName();
    stems.removeDuplicates();
    std::vector<Orphan> orphans;
    for (const QString& stem : stems) {
        const QString name = stem + ".separatrix";
        const QString file = directory.filePath(name);
        auto lock = std::make_shared<QLockFile>(lockPathOf(file));
        if (!claim(*lock))
            continue;
        // What a write left when it was killed midway.
        for (const QString& partial : directory.entryList({name + ".??????"}, QDir::Files))
            QFile::remove(directory.filePath(partial));
        if (QFile::exists(file))
            orphans.push_back({file, std::move(lock)});
    }
    std::ranges::sort(orphans, std::greater(), &Orphan::keptAt);
    return orphans;
}

} // namespace separatrix::app
