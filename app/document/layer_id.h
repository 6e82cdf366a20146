#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <set>
#include <span>

namespace separatrix::app {

/// The layers that have a switch.
enum class LayerId : std::uint8_t {
    Search,
    Region,
    EqualMargins,
    Fan,
    LeastSquares,
    MaxMargin,
    NearestCentroid,
    OwnLine,
    Grid,
    ClassColours,
    Boundary,
    Approximation,
    RefinedArea,
    MarkerClasses,
    Disagreement,
};
using LayerSet = std::set<LayerId>;

struct LayerInfo {
    LayerId id;
    const char* name; ///< in documents and on the command line
    const char* sourceTitle;

    QString title() const;
};

std::span<const LayerInfo> layerInfos();
const LayerInfo& infoOf(LayerId id);
std::optional<LayerId> layerNamed(const QString& name);

} // namespace separatrix::app
