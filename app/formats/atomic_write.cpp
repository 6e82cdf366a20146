#include "formats/atomic_write.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>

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

/// Writes to `path`; messages name `shownPath`.
void writeThroughSaveFile(const QString& path, const QString& shownPath,
                          const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    file.setObjectName(shownPath);
    // Unbuffered, because commit() does not report a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeFailure(shownPath, file.errorString());
    write(file);
    if (!file.flush() || !file.commit())
        throw writeFailure(shownPath, file.errorString());
}

} // namespace

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    checkReplaceable(path);
    writeThroughSaveFile(path, path, write);
}

void writeAllOrNothing(const QStringList& paths, const std::function<void(qsizetype, QIODevice&)>& write) {
    if (paths.empty())
        return;
    std::ranges::for_each(paths, checkReplaceable);
    // In the same folder, so that moving a file into place is a rename.
    QTemporaryDir staging(QFileInfo(paths.front()).dir().filePath(".separatrix-XXXXXX"));
    if (!staging.isValid())
        throw writeFailure(paths.front(), staging.errorString());
    const auto staged = [&](const char* age, qsizetype i) {
        return staging.filePath(age + QString::number(i));
    };
    for (qsizetype i = 0; i < paths.size(); ++i)
        writeThroughSaveFile(staged("new", i), paths[i], [&](QIODevice& out) { write(i, out); });

    QList<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to) {
        if (!QDir().rename(from, to))
            return false;
        moves.prepend({from, to});
        return true;
    };
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if ((!QFile::exists(paths[i]) || move(paths[i], staged("old", i))) &&
            move(staged("new", i), paths[i]))
            continue;
        // Should an old file not go back, it stays in the staging folder rather than be lost.
        for (const auto& [from, to] : moves)
            if (!QDir().rename(to, from))
                staging.setAutoRemove(false);
        throw FileError(paths[i], AtomicWrite::tr("It cannot be replaced. Choose another name."));
    }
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
