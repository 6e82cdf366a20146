#pragma once

#include "document/contents.h"
#include "formats/input.h"
#include "formats/progress.h"

#include <QDateTime>

#include <array>

namespace separatrix::app {

inline constexpr std::size_t documentVersion = 1;

/// In the order of SearchKind.
inline constexpr auto searchKindNames =
    std::to_array<std::string_view>({"slope", "turn", "slope-intercept", "perceptron"});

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
