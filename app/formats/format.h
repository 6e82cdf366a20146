#pragma once

#include "document/contents.h"
#include "formats/file_error.h"
#include "formats/progress.h"

#include <QIODevice>
#include <QStringList>

namespace separatrix::app {

enum class Format : std::uint8_t { Document, Csv, OrangeTab, Libsvm, Arff };

struct FormatInfo {
    Format id;
    const char* sourceTitle;
    QStringList extensions;     ///< without the dot; the first is the usual one
    QStringList openExtensions; ///< more that the Open dialog shows; a file is read by what it holds
    /// Null where the format is only read.
    void (*write)(QIODevice&, const Contents&, const Progress&);

    /// Such as "Orange table (*.tab)", for saving.
    QString filter() const;
};

/// The first is the program's own.
std::span<const FormatInfo> formatInfos();
const FormatInfo& infoOf(Format format);
/// For QFileDialog::setNameFilters(): all that can be read, each format, all files.
QStringList openFilters();
/// The filter of each format that can be written.
QStringList saveFilters();
/// The format that `path` is saved in, by its extension; nothing if there is none that can be written.
std::optional<Format> saveFormatOf(const QString& path);

/// A sentence for each thing that the user has made in `contents` and `format` cannot hold. What is shown
/// (layers, step and view) is kept by documents alone, and is not listed.
QStringList lossesOf(const Contents& contents, Format format);
/// Saves atomically in saveFormatOf(path). Throws FileError or Cancelled, and then changes nothing.
void saveContents(const QString& path, const Contents& contents, const Progress& progress = {});

} // namespace separatrix::app
