#pragma once

#include "document/layer_id.h"
#include "plot/theme.h"

#include <variant>

namespace separatrix::app {

struct MarkerSwatch {};
struct RingSwatch {
    Stroke stroke;
};
/// How a thing looks on the plot.
using Swatch = std::variant<std::monostate, Stroke, Fill, Label, MarkerSwatch, RingSwatch>;

/// One thing that a layer drew, or could not draw.
struct Key {
    Swatch swatch;
    QString name;
    QString detail;
    std::optional<Absence> absence;
    std::optional<LayerId> layer; ///< the canvas fills it in
};

} // namespace separatrix::app
