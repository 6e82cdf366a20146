#pragma once

#include "document/contents.h"
#include "formats/progress.h"
#include "formats/text/input.h"

#include <QDateTime>

namespace separatrix::app {

inline constexpr std::size_t documentVersion = 2;

struct DocumentFile {
    Contents contents;
    QString origin; ///< in a recovery file, the path that the work came from
    /// That file's time when it was last read or written; invalid unless Save may write over it.
    QDateTime originTime;
};

/// Whether the input is JSON, or is named as a document.
bool looksLikeDocument(const Input& input);
/// Throws FileError or Cancelled.
DocumentFile readDocument(const Input& input, const Progress& progress = {});

void writeDocumentFile(QIODevice& out, const DocumentFile& document, const Progress& progress);
void writeDocument(QIODevice& out, const Contents& contents, const Progress& progress);

} // namespace separatrix::app
