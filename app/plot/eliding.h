#pragma once

#include <QFontMetricsF>
#include <QStringList>

namespace separatrix::app {

/// `name` on one line, shortened to `width` so that it keeps the place where it differs from each of
/// `rivals`. They may include the name itself.
QString elidedApart(const QString& name, const QStringList& rivals, const QFontMetricsF& metrics,
                    double width);

} // namespace separatrix::app
