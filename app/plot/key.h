#pragma once

#include "document/layer_id.h"
#include "plot/theme.h"

#include <variant>

namespace separatrix::app {

struct MarkerSwatch {
    std::optional<Verdict> verdict;
};
struct TestSwatch {};
struct StackSwatch {
    bool mixed = false;
};
struct RingSwatch {
    enum class Kind : std::uint8_t { SupportVector, Error, Ellipse };
    Stroke stroke;
    Kind kind;
};
/// How a thing looks on the plot.
using Swatch =
    std::variant<std::monostate, Stroke, Fill, Label, MarkerSwatch, TestSwatch, StackSwatch, RingSwatch>;

/// One thing that a layer shows, or cannot show.
struct Key {
    Swatch swatch;
    QString name;
    QString detail;
    std::optional<Absence> absence;
    std::optional<LayerId> layer;
};

} // namespace separatrix::app
