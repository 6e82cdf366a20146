#include "formats/atomic_write.h"

#include "formats/interruption.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <deque>

namespace separatrix::app {
namespace {

class AtomicWrite {
    Q_DECLARE_TR_FUNCTIONS(AtomicWrite)
};

FileError writeFailure(const QString& path, const QString& reason) {
    return {path, AtomicWrite::tr("It cannot be written: %1.").arg(reason)};
}

/// Renaming over a folder, a device or a read-only file would destroy what a plain write leaves alone.
void checkReplaceable(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        throw FileError(path, AtomicWrite::tr("This is not a plain file. Choose another name."));
    if (info.exists() && !info.isWritable())
        throw FileError(path, AtomicWrite::tr("This file is read-only. Choose another name."));
}

/// The file behind every writer. It remembers a failed write, which some of Qt's writers pass over.
class PendingFile : public QSaveFile {
public:
    explicit PendingFile(const QString& path) : QSaveFile(path) {
        checkReplaceable(path);
        setObjectName(path);
        // Unbuffered, because commit() does not report a failure of its own last flush.
        if (!QSaveFile::open(WriteOnly | Unbuffered))
            throw writeFailure(path, errorString());
    }

    void fill(const std::function<void(QIODevice&)>& write) {
        write(*this);
        if (failure_)
            throw writeFailure(objectName(), *failure_);
    }

    void putInPlace() {
        if (!commit())
            throw writeFailure(objectName(), errorString());
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        // A full disk takes a part, and tells the reason only when it is offered the rest.
        for (qint64 done = 0; done < size && !failure_;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                failure_ = errorString();
            done += written;
        }
        return failure_ ? -1 : size;
    }

private:
    std::optional<QString> failure_;
};

/// The file that writing to `path` replaces.
QString linkedFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isSymLink())
        return path;
    return info.exists() ? info.canonicalFilePath() : info.symLinkTarget();
}

} // namespace

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    PendingFile file(path);
    file.fill(write);
    file.putInPlace();
}

void writeAllOrNothing(const QStringList& paths, const std::function<void(qsizetype, QIODevice&)>& write,
                       const QStringList& stale) {
    const DeferredInterruption interruption;
    std::ranges::for_each(paths + stale, checkReplaceable);
    std::deque<PendingFile> files;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        files.emplace_back(paths[i]).fill([&](QIODevice& out) { write(i, out); });
        interruption.check();
    }

    // Old files are only moved aside until every new one is in place.
    QList<std::pair<QString, QString>> movedAside;
    QStringList placed;
    auto rollBack = qScopeGuard([&] {
        for (const QString& path : std::as_const(placed))
            QFile::remove(path);
        for (const auto& [path, aside] : std::as_const(movedAside))
            QDir().rename(aside, path);
    });
    const auto moveAside = [&](const QString& path) {
        const QFileInfo old(path);
        if (!old.exists())
            return;
        const QString aside = old.dir().filePath(".separatrix-" + QUuid::createUuid().toString(QUuid::Id128));
        if (!QDir().rename(path, aside))
            throw FileError(path, AtomicWrite::tr("It cannot be replaced. Choose another name."));
        movedAside.prepend({path, aside});
    };
    std::ranges::for_each(stale, moveAside);
    for (PendingFile& file : files) {
        const QString target = linkedFile(file.objectName());
        moveAside(target);
        file.putInPlace();
        placed.append(target);
    }
    rollBack.dismiss();
    for (const auto& [path, aside] : std::as_const(movedAside))
        QFile::remove(aside);
}

QStringList numberedPaths(const QString& path, qsizetype count) {
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stem = suffix.isEmpty() ? path.size() : path.size() - suffix.size() - 1;
    const qsizetype digits = std::max<qsizetype>(3, QString::number(count).size());
    QStringList paths;
    for (qsizetype i = 1; i <= count; ++i)
        paths << path.first(stem) + u'-' + QString::number(i).rightJustified(digits, u'0') +
                     path.sliced(stem);
    return paths;
}

void writeBytes(QIODevice& out, QByteArrayView bytes) {
    // A device may take a part, and tell the reason only when it is offered the rest.
    while (!bytes.empty()) {
        const qint64 written = out.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw writeFailure(out.objectName(), out.errorString());
        bytes = bytes.sliced(written);
    }
}

} // namespace separatrix::app
