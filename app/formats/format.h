#pragma once

#include "document/contents.h"
#include "formats/file_error.h"
#include "formats/progress.h"

#include <QIODevice>
#include <QStringList>

namespace separatrix::app {

/// In the order of the file dialogs.
enum class Format : std::uint8_t { Document, Csv, Workbook, OrangeTab, Libsvm, Arff };

class Probe;
struct Source;

/// All that the program knows of a format. Adding one is adding an entry to formatInfos().
struct FormatInfo {
    Format id;
    const char* sourceTitle;
    QStringList extensions;     ///< without the dot; the first is the usual one
    QStringList openExtensions; ///< more that the Open dialog shows; a file is read by what it holds
    /// Gives nothing for an input in another format. Null for a dialect that another entry reads.
    std::optional<Source> (*read)(Probe&) = nullptr;
    /// Null where the format is only read.
    void (*write)(QIODevice&, const Contents&, const Progress&) = nullptr;
    /// What a file of rows loses of names and markers. Null for a format that holds everything.
    QStringList (*losses)(const Contents&) = nullptr;

    /// Such as "Orange table (*.tab)", for saving.
    QString filter() const;
};

/// In the order in which they are tried on an input. The last takes any text.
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
/// Saves atomically in saveFormatOf(path). Where that cannot hold the split, test points follow the others as
/// ordinary rows. Throws FileError or Cancelled, and then changes nothing.
void saveContents(const QString& path, const Contents& contents, const Progress& progress = {});

} // namespace separatrix::app
