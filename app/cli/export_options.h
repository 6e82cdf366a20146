#pragma once

#include "cli/point_options.h"
#include "export/export.h"

#include <QLocale>

namespace separatrix::app {

// Each function that takes the parser throws UsageError.

/// From OUT's extension and --what.
const SubjectInfo& subjectOption(const QCommandLineParser& parser);
QLocale::Language languageOption(const QCommandLineParser& parser);
/// Reads POINTS too, and throws as loadPoints() does.
ExportSpec exportSpecOf(const QCommandLineParser& parser);

QString extensionList();
LayerSet everyLayer();
QString layerNameList(const LayerSet& layers);

template <class Infos>
QString nameList(const Infos& infos) {
    QStringList names;
    for (const auto& info : infos)
        names << info.name;
    return names.join(u", ");
}

/// The one of `infos` that --`option` names.
template <class Infos>
const Infos::value_type& namedOption(const QCommandLineParser& parser, const char* option,
                                     const Infos& infos) {
    for (const auto& info : infos)
        if (parser.value(option) == QLatin1String(info.name))
            return info;
    throw UsageError{QString("--%1 takes one of: %2.").arg(option, nameList(infos))};
}

} // namespace separatrix::app
