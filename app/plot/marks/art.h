#pragma once

#include "plot/theme.h"

#include <QIcon>

namespace separatrix::app {

/// The SVG of that name among the icons, in the theme's colours. After “swapped-” it has the other class's.
QByteArray themedArt(const QString& name, const Theme& theme);
/// The same as an icon that is sharp at any scale.
QIcon themedIcon(const QString& name, const Theme& theme);

} // namespace separatrix::app
