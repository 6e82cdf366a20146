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

} // namespace separatrix::app
