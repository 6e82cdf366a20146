#pragma once

#include <separatrix/method.h>

#include <QString>

#include <set>
#include <variant>

namespace separatrix::app {

/// What has a switch, other than the methods.
enum class Overlay : std::uint8_t {
    Search,
    Region,
    ErrorBands,
    Fan,
    OwnLine,
    Grid,
    ClassColours,
    RefinedArea,
    MarkerClasses,
    Disagreement,
    Margins,
    Inset,
    TestPoints,
    Wobble,
    ErrorCurve,
    SideBySide,
};
using LayerId = std::variant<Overlay, Method>;
using LayerSet = std::set<LayerId>;

/// The overlays, then the methods, in the order of menus and legends.
std::span<const LayerId> allLayers();
/// In documents and on the command line.
QString layerName(LayerId layer);
std::optional<LayerId> layerNamed(const QString& name);
QString layerTitle(LayerId layer);
/// What it shows, in a sentence for a beginner.
QString layerMeaning(LayerId layer);
/// The methods among `layers`, in the order of allLayers().
std::vector<Method> methodsIn(const LayerSet& layers);

} // namespace separatrix::app
