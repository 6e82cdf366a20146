#include "formats/format.h"

#include "formats/atomic_write.h"
#include "formats/document/document_file.h"
#include "formats/tables/class_names.h"
#include "formats/tables/delimited.h"
#include "formats/tables/libsvm.h"
#include "formats/tables/orange_tab.h"

#include <QFileInfo>

namespace separatrix::app {
namespace {

class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

QString filterOf(const QString& title, const QStringList& extensions) {
    return QStringLiteral("%1 (*.%2)").arg(title, extensions.join(u" *."));
}

QStringList lossesOfNames(const Contents& contents, Format format) {
    const Names& names = contents.setup.names;
    if (format == Format::Libsvm) {
        if (libsvmNames(names) == names)
            return {};
        return {Formats::tr("The names of the classes and axes are not kept.")};
    }
    const auto positives = std::ranges::count(contents.points, Label::Positive, &LabelledPoint::label);
    if (positives == 0 || positives == contents.points.size())
        return {Formats::tr("The name of a class with no points is not kept.")};
    if (!isPositiveBeside(names.positive, names.negative))
        return {Formats::tr("The two classes swap colours and signs when the file is opened again.")};
    return {};
}

} // namespace

QString FormatInfo::filter() const {
    return filterOf(Formats::tr(sourceTitle), extensions);
}

std::span<const FormatInfo> formatInfos() {
    using enum Format;
    static const auto infos = std::to_array<FormatInfo>({
        {Document, QT_TRANSLATE_NOOP("Formats", "Separatrix document"), {"separatrix"}, {}, writeDocument},
        {Csv,
         QT_TRANSLATE_NOOP("Formats", "CSV and other delimited text"),
         {"csv"},
         {"tsv", "txt", "dat", "data"},
         writeCsv},
        {OrangeTab, QT_TRANSLATE_NOOP("Formats", "Orange table"), {"tab"}, {}, writeOrangeTab},
        {Libsvm, QT_TRANSLATE_NOOP("Formats", "LIBSVM data"), {"libsvm", "svm"}, {"txt"}, writeLibsvm},
        {Arff, QT_TRANSLATE_NOOP("Formats", "Weka ARFF"), {"arff"}, {}, nullptr},
    });
    return infos;
}

const FormatInfo& infoOf(Format format) {
    return *std::ranges::find(formatInfos(), format, &FormatInfo::id);
}

QStringList openFilters() {
    QStringList filters;
    QStringList all;
    for (const FormatInfo& info : formatInfos()) {
        filters << filterOf(Formats::tr(info.sourceTitle), info.extensions + info.openExtensions);
        all << info.extensions << info.openExtensions;
    }
    all.removeDuplicates();
    filters.prepend(filterOf(Formats::tr("Documents and points"), all));
    return filters << Formats::tr("All files (*)");
}

QStringList saveFilters() {
    QStringList filters;
    for (const FormatInfo& info : formatInfos())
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
    if (format == Format::Document)
        return {};
    const Setup& setup = contents.setup;
    QStringList losses = lossesOfNames(contents, format);
    if (format == Format::Libsvm && !setup.markers.empty())
        losses << Formats::tr("The markers are not kept.");
    if (setup.frameChosen || setup.gridStep)
        losses << Formats::tr("The frame and the grid step are not kept.");
    if (setup.metric != Metric::Plain)
        losses << Formats::tr("Standardise axes is not kept.");
    if (setup.search != SearchSettings())
        losses << Formats::tr("The search settings are not kept.");
    if (setup.ownLine)
        losses << Formats::tr("Your own line is not kept.");
    return losses;
}

void saveContents(const QString& path, const Contents& contents, const Progress& progress) {
    const auto format = saveFormatOf(path);
    if (!format)
        throw FileError(path, Formats::tr("The name must end in the extension of one of these formats: %1.")
                                  .arg(saveFilters().join(u", ")));
    writeAtomically(path, [&](QIODevice& out) { infoOf(*format).write(out, contents, progress); });
}

} // namespace separatrix::app
