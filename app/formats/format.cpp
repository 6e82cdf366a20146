#include "formats/format.h"

#include "document/test_set.h"
#include "formats/atomic_write.h"
#include "formats/document/document_file.h"
#include "formats/source.h"
#include "formats/tables/arff.h"
#include "formats/tables/class_names.h"
#include "formats/tables/delimited.h"
#include "formats/tables/libsvm.h"
#include "formats/tables/orange_tab.h"
#include "formats/workbooks/workbook.h"

#include <QFileInfo>

namespace separatrix::app {
namespace {

class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

QString filterOf(const QString& title, const QStringList& extensions) {
    return QStringLiteral("%1 (*.%2)").arg(title, extensions.join(u" *."));
}

std::optional<Source> asSource(std::optional<Table> table) {
    return table ? std::optional(Source{std::move(*table)}) : std::nullopt;
}

QStringList libsvmLosses(const Contents& contents) {
    QStringList losses;
    if (libsvmNames(contents.setup.names) != contents.setup.names)
        losses << Formats::tr("The names of the classes and axes are not kept.");
    if (!contents.setup.markers.empty())
        losses << Formats::tr("The markers are not kept.");
    return losses;
}

QStringList namedRowLosses(const Contents& contents) {
    const Names& names = contents.setup.names;
    const auto positives = std::ranges::count(contents.points, Label::Positive, &LabelledPoint::label);
    if (positives == 0 || positives == contents.points.size())
        return {Formats::tr("The name of a class with no points is not kept.")};
    if (!isPositiveBeside(names.positive, names.negative))
        return {Formats::tr("The two classes swap colours and signs when the file is opened again.")};
    return {};
}

Contents asRows(const Contents& contents) {
    Contents rows{allPoints(contents.points, contents.setup), contents.setup};
    rows.setup.test.clear();
    return rows;
}

std::vector<FormatInfo> inDialogOrder() {
    std::vector<FormatInfo> infos(formatInfos().begin(), formatInfos().end());
    std::ranges::sort(infos, {}, &FormatInfo::id);
    return infos;
}

} // namespace

QString FormatInfo::filter() const {
    return filterOf(Formats::tr(sourceTitle), extensions);
}

std::span<const FormatInfo> formatInfos() {
    static const auto infos = std::to_array<FormatInfo>({
        {.id = Format::Workbook,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "Excel or OpenDocument workbook"),
         .extensions = {"xlsx", "ods"},
         .openExtensions = {"xlsm"},
         .read = [](Probe& probe) { return asSource(workbookTable(probe.input, probe.progress)); }},
        {.id = Format::Document,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "Separatrix document"),
         .extensions = {"separatrix"},
         .read = [](Probe& probe) -> std::optional<Source> {
             if (!looksLikeDocument(probe.input))
                 return std::nullopt;
             return Source{readDocument(probe.input, probe.progress).contents};
         },
         .write = writeDocument},
        {.id = Format::Arff,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "Weka ARFF"),
         .extensions = {"arff"},
         .read = [](Probe& probe) { return asSource(arffTable(probe.input, probe.head(), probe.progress)); }},
        {.id = Format::Libsvm,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "LIBSVM data"),
         .extensions = {"libsvm", "svm"},
         .openExtensions = {"txt"},
         .read =
             [](Probe& probe) {
                 return asSource(libsvmTable(probe.input, probe.head(), probe.like, probe.progress));
             },
         .write = writeLibsvm,
         .losses = libsvmLosses},
        {.id = Format::OrangeTab,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "Orange table"),
         .extensions = {"tab"},
         .write = writeOrangeTab,
         .losses = namedRowLosses},
        {.id = Format::Csv,
         .sourceTitle = QT_TRANSLATE_NOOP("Formats", "CSV and other delimited text"),
         .extensions = {"csv"},
         .openExtensions = {"tsv", "txt", "dat", "data"},
         .read = [](Probe& probe) { return asSource(delimitedTable(probe.input, probe.head())); },
         .write = writeCsv,
         .losses = namedRowLosses},
    });
    return infos;
}

Source sourceOf(const Input& input, const ColumnLayout& like, const Progress& progress) {
    Probe probe(input, like, progress);
    for (const FormatInfo& info : formatInfos())
        if (std::optional<Source> source = info.read ? info.read(probe) : std::nullopt)
            return std::move(*source);
    Q_UNREACHABLE();
}

const FormatInfo& infoOf(Format format) {
    return *std::ranges::find(formatInfos(), format, &FormatInfo::id);
}

QStringList openFilters() {
    QStringList filters;
    QStringList all;
    for (const FormatInfo& info : inDialogOrder()) {
        filters << filterOf(Formats::tr(info.sourceTitle), info.extensions + info.openExtensions);
        all << info.extensions << info.openExtensions;
    }
    all.removeDuplicates();
    filters.prepend(filterOf(Formats::tr("Documents and points"), all));
    return filters << Formats::tr("All files (*)");
}

QStringList saveFilters() {
    QStringList filters;
    for (const FormatInfo& info : inDialogOrder())
        if (info.write)
            filters << info.filter();
    return filters;
}

std::optional<Format> saveFormatOf(const QString& path) {
    for (const FormatInfo& info : formatInfos())
        if (info.write && info.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return info.id;
    return std::nullopt;
}

QStringList lossesOf(const Contents& contents, Format format) {
    const FormatInfo& info = infoOf(format);
    if (!info.losses)
        return {};
    const Setup& setup = contents.setup;
    QStringList losses = info.losses(asRows(contents));
    if (!setup.test.empty())
        losses.prepend(Formats::tr("The test set is not kept apart: its points are saved as ordinary rows."));
    if (setup.frameChosen || setup.gridStep)
        losses << Formats::tr("The frame and the grid step are not kept.");
    if (setup.metric != Metric::Plain)
        losses << Formats::tr("Standardise axes is not kept.");
    if (setup.search != SearchSettings())
        losses << Formats::tr("The search settings are not kept.");
    if (setup.ownLine)
        losses << Formats::tr("Your own line is not kept.");
    if (!setup.notes.empty())
        losses << Formats::tr("The labels and arrows are not kept.");
    if (!contents.pages.empty())
        losses << Formats::tr("The pages of the lecture are not kept.");
    return losses;
}

void saveContents(const QString& path, const Contents& contents, const Progress& progress) {
    const auto format = saveFormatOf(path);
    if (!format)
        throw FileError(path, Formats::tr("The name must end in the extension of one of these formats: %1.")
                                  .arg(saveFilters().join(u", ")));
    const FormatInfo& info = infoOf(*format);
    writeAtomically(
        path, [&](QIODevice& out) { info.write(out, info.losses ? asRows(contents) : contents, progress); });
}

} // namespace separatrix::app
