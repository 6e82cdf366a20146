#include "formats/boundaries.h"

#include "document/wording.h"
#include "formats/atomic_write.h"
#include "formats/json_text.h"
#include "formats/row_writer.h"

#include <separatrix/grid.h>
#include <separatrix/region.h>

namespace separatrix::app {
namespace {

class BoundaryCollector {
    Q_DECLARE_TR_FUNCTIONS(BoundaryCollector)

public:
    BoundaryCollector(Study& study, const Setup& setup, std::stop_token stop)
        : study_(study), setup_(setup), stop_(std::move(stop)), result_{setup.names, study.frame()} {}

    void add(LayerId layer) {
        layer_ = layer;
        switch (layer) {
        case LayerId::Boundary:
            return addCurves();
        case LayerId::Region:
            return addRegion();
        case LayerId::Grid:
            return addSeparatingPoints();
        case LayerId::Search:
            if (addMethod(Method::FirstZeroError))
                addMethod(Method::LastZeroError);
            return;
        case LayerId::OwnLine:
            if (const auto line = lineThrough(ownLineOf(setup_)))
                addLine(infoOf(layer).name, rateBetterSide(study_.data(), *line).line);
            return;
        default:
            // The other lines are named alike as layers and as methods.
            if (const auto method = methodNamed(infoOf(layer).name))
                addMethod(*method);
        }
    }

    Boundaries finish() { return std::move(result_); }

private:
    void noteAbsence(Absence reason) {
        result_.notes << tr("“%1” is left out. %2").arg(infoOf(layer_).title(), Wording::reason(reason));
    }

    template <class T>
    bool exists(const Outcome<T>& outcome) {
        if (!outcome)
            noteAbsence(outcome.why());
        return static_cast<bool>(outcome);
    }

    BoundaryPart& addPart(BoundaryPart::Kind kind, std::vector<Point> vertices) {
        return result_.parts.emplace_back(BoundaryPart{infoOf(layer_).name, kind, std::move(vertices)});
    }

    void addCurves() {
        const Outcome<Boundary>& boundary = study_.boundary(stop_);
        if (!exists(boundary))
            return;
        for (const Polyline& curve : boundary->curves)
            addPart(BoundaryPart::Kind::Curve, curve);
        if (!boundary->complete)
            result_.notes << Wording::reason(Absence::UnresolvedBoundary);
        else if (boundary->curves.empty())
            noteAbsence(Absence::NoBoundary);
    }

    void addRegion() {
        const auto region = zeroErrorRegion(study_.data(), study_.frame());
        if (!exists(region))
            return;
        for (const Polygon& polygon : *region)
            addPart(BoundaryPart::Kind::Area, polygon).vertices.push_back(polygon.front());
    }

    void addSeparatingPoints() {
        if (!exists(study_.meanDistance()))
            return;
        const auto grid = tabulateGrid(*study_.meanDistance(), study_.frame(), gridStepOf(setup_), stop_);
        if (!exists(grid))
            return;
        if (grid->positiveRow.empty())
            return noteAbsence(Absence::NoBoundary);
        addPart(BoundaryPart::Kind::Points, grid->positiveRow).ofClass = Label::Positive;
        addPart(BoundaryPart::Kind::Points, grid->negativeRow).ofClass = Label::Negative;
    }

    bool addMethod(Method method) {
        const Outcome<RatedLine>& rated = study_.line(method, stop_);
        if (exists(rated))
            addLine(nameOf(method), rated->line);
        return static_cast<bool>(rated);
    }

    void addLine(std::string_view name, const Line& line) {
        BoundaryPart part{.layer = QString::fromUtf8(name), .line = line};
        if (const auto segment = clip(line, study_.frame()); segment && segment->from != segment->to)
            part.vertices = {segment->from, segment->to};
        else
            result_.notes << tr("The line “%1” does not cross the frame.").arg(part.layer);
        result_.parts.push_back(std::move(part));
    }

    Study& study_;
    const Setup& setup_;
    std::stop_token stop_;
    LayerId layer_ = LayerId::Boundary;
    Boundaries result_;
};

/// Calls `visit` with each part and its number within its layer, from 0.
template <class Visit>
void forEachPart(const Boundaries& boundaries, Visit visit) {
    std::map<QString, std::size_t> counts;
    for (const BoundaryPart& part : boundaries.parts)
        visit(part, counts[part.layer]++);
}

std::string geometryJson(const BoundaryPart& part) {
    if (part.vertices.empty())
        return std::string(json::null);
    const std::string vertices = json::points(part.vertices);
    if (part.kind == BoundaryPart::Kind::Area)
        return json::object({{"type", json::string("Polygon")}, {"coordinates", '[' + vertices + ']'}});
    return json::object(
        {{"type", json::string(part.kind == BoundaryPart::Kind::Curve ? "LineString" : "MultiPoint")},
         {"coordinates", vertices}});
}

} // namespace

LayerSet defaultBoundaryLayers() {
    using enum LayerId;
    return {Boundary, Region, Grid, LeastSquares, MaxMargin, NearestCentroid, Approximation};
}

LayerSet boundaryLayers() {
    LayerSet layers = defaultBoundaryLayers();
    layers.insert({LayerId::Search, LayerId::EqualMargins, LayerId::OwnLine});
    return layers;
}

Boundaries boundariesOf(Study& study, const Setup& setup, const LayerSet& layers,
                        const std::stop_token& stop) {
    BoundaryCollector collector(study, setup, stop);
    for (const LayerId layer : layers)
        collector.add(layer);
    return collector.finish();
}

void writeBoundariesCsv(QIODevice& out, const Boundaries& boundaries) {
    writeBytes(out, "layer,part,x,y\n");
    forEachPart(boundaries, [&](const BoundaryPart& part, std::size_t number) {
        const std::string start = part.layer.toStdString() + ',' + std::to_string(number) + ',';
        writeRows(out, part.vertices.size(), {}, [&](std::string& text, std::size_t i) {
            appendPoint(text += start, part.vertices[i]);
            text += '\n';
        });
    });
}

void writeBoundariesGeoJson(QIODevice& out, const Boundaries& boundaries) {
    const Names& names = boundaries.names;
    std::string features;
    forEachPart(boundaries, [&](const BoundaryPart& part, std::size_t number) {
        json::Members properties{{"layer", json::string(part.layer)}, {"part", json::integer(number)}};
        if (part.line)
            properties.emplace_back("w", json::weights(*part.line));
        if (part.ofClass)
            properties.emplace_back("class", json::string(names.of(*part.ofClass)));
        features += features.empty() ? "\n    " : ",\n    ";
        features += json::object({{"type", json::string("Feature")},
                                  {"properties", json::object(properties)},
                                  {"geometry", geometryJson(part)}});
    });
    const Rect& frame = boundaries.frame;
    const json::Members collection{
        {"type", json::string("FeatureCollection")},
        {"bbox", json::array(std::array{frame.x0, frame.y0, frame.x1, frame.y1}, json::number)},
        {"classes", json::array(std::array{names.positive, names.negative}, json::string)},
        {"axes", json::array(std::array{names.x, names.y}, json::string)},
        {"features", '[' + features + "\n  ]"}};
    writeBytes(out, json::tallObject(collection, 0) + '\n');
}

} // namespace separatrix::app
