#pragma once

#include "document/contents.h"

#include <QCommandLineParser>

namespace separatrix::app {

QList<QCommandLineOption> figureOptions();

// Each throws UsageError.

/// `settings` with what the options change, for a picture with that extension.
FigureSettings figureSettingsOf(const QCommandLineParser& parser, FigureSettings settings,
                                const QString& extension);
/// `names` with what --names and --axes change.
Names namesOf(const QCommandLineParser& parser, Names names);

} // namespace separatrix::app
