#pragma once

#include "document/contents.h"
#include "formats/progress.h"

#include <QIODevice>
#include <QStringList>

namespace separatrix::app {

struct BoundaryPart {
    enum class Kind : std::uint8_t { Curve, Area, Points };

    QString layer; ///< its name in the file
    Kind kind = Kind::Curve;
    std::vector<Point> vertices;       ///< an area repeats its first; none for a line that misses the frame
    std::optional<Line> line;          ///< the weights, where the part is a line
    std::optional<Label> ofClass;      ///< for separating points
    std::optional<std::size_t> errors; ///< for an error band
    std::size_t number = 0;            ///< within its layer, from 0
};

/// Geometry for export, in data units and clipped to the frame.
struct Boundaries {
    Names names;
    Rect frame;
    std::vector<BoundaryPart> parts;
    /// A sentence for each layer that was asked for and has nothing to give.
    QStringList notes;
};

/// The layers that have geometry to export.
LayerSet boundaryLayers();
/// What is exported when nobody chooses: the curve, the region, the separating points and the single lines.
LayerSet defaultBoundaryLayers();
/// The methods on show, if that default lacks any of them; else the default.
LayerSet boundaryLayersFor(const Presentation& shown);
/// For the layers that `contents` shows; those outside boundaryLayers() are passed over. Throws Cancelled.
Boundaries boundariesOf(const Contents& contents, const std::stop_token& stop = {});

/// Each throws FileError; call it inside writeAtomically().
void writeBoundariesCsv(QIODevice& out, const Boundaries& boundaries);
void writeBoundariesGeoJson(QIODevice& out, const Boundaries& boundaries);

} // namespace separatrix::app
