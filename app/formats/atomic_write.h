#pragma once

#include "formats/file_error.h"

#include <QIODevice>
#include <QStringList>

#include <functional>

namespace separatrix::app {

/// Has `write` fill a temporary file, which then replaces `path`. A failed write throws FileError, even if
/// `write` overlooks it; that, or whatever `write` throws, leaves no partial file and harms no existing one.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);

/// The same for several files: either all are written and the `stale` ones removed, or none is changed, even
/// if the program is interrupted. `write` is called for each index in order.
void writeAllOrNothing(const QStringList& paths, const std::function<void(qsizetype, QIODevice&)>& write,
                       const QStringList& stale = {});

/// "search.png" gives "search-001.png", "search-002.png" and so on.
QStringList numberedPaths(const QString& path, qsizetype count);

/// Writes all of `bytes`, or throws a FileError that names the objectName() of `out`.
void writeBytes(QIODevice& out, QByteArrayView bytes);

} // namespace separatrix::app
