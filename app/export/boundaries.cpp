#include "export/boundaries.h"

#include "analysis/calculator.h"
#include "formats/atomic_write.h"
#include "formats/text/json_writer.h"
#include "formats/text/row_writer.h"
#include "language/wording.h"

namespace separatrix::app {
namespace {

class BoundaryCollector {
    Q_DECLARE_TR_FUNCTIONS(BoundaryCollector)

public:
    BoundaryCollector(const Contents& contents, std::stop_token stop)
        : contents_(contents), stop_(std::move(stop)), result_{contents.setup.names, contents.setup.frame} {}

    void add(LayerId layer) {
        layer_ = layer;
        if (const Method* method = std::get_if<Method>(&layer))
            return infoOf(*method).bends ? addCurves(*method) : static_cast<void>(addMethodLine(*method));
        switch (std::get<Overlay>(layer)) {
        case Overlay::Region:
            return addRegion(analysisOf(Product::FrameRegion).frameRegion);
        case Overlay::ErrorBands:
            return addBands();
        case Overlay::Grid:
            return addSeparatingPoints();
        case Overlay::Search:
            return addSearch();
        case Overlay::OwnLine:
            if (const Outcome<OwnLine> own = analysisOf(Product::OwnLine).ownLine; exists(own))
                addLine(layerName(layer), own->rated.line);
            return;
        default:
            return;
        }
    }

    Boundaries finish() {
        std::map<QString, std::size_t> counts;
        for (BoundaryPart& part : result_.parts)
            part.number = counts[part.layer]++;
        return std::move(result_);
    }

private:
    Analysis analysisOf(const Need& need) {
        return calculator_.analyse(requestFor(contents_, {need}), stop_);
    }

    void noteAbsence(Absence reason) {
        result_.notes << tr("“%1” is left out. %2").arg(layerTitle(layer_), Wording::reason(reason));
    }

    template <class T>
    bool exists(const Outcome<T>& outcome) {
        if (!outcome)
            noteAbsence(outcome.why());
        return static_cast<bool>(outcome);
    }

    BoundaryPart& addPart(BoundaryPart::Kind kind, std::vector<Point> vertices) {
        return result_.parts.emplace_back(BoundaryPart{layerName(layer_), kind, std::move(vertices)});
    }

    void addCurves(Method method) {
        const Outcome<Boundary> boundary =
            analysisOf(MethodNeed{method, Aspect::Boundary}).boundaries[method];
        if (!exists(boundary))
            return;
        for (const Polyline& curve : boundary->curves)
            addPart(BoundaryPart::Kind::Curve, curve);
        if (!boundary->complete)
            result_.notes << Wording::reason(Absence::UnresolvedBoundary);
        else if (boundary->curves.empty())
            noteAbsence(Absence::NoBoundary);
    }

    void addRegion(const Outcome<Region>& region) {
        if (!exists(region))
            return;
        for (const Polygon& polygon : region->polygons)
            addArea(polygon);
    }

    void addBands() {
        const Outcome<Bands> bands = analysisOf(Product::Bands).bands;
        if (!exists(bands))
            return;
        for (const ErrorBand& band : bands->nested)
            for (const Polygon& polygon : band.polygons)
                addArea(polygon).errors = band.errors;
    }

    BoundaryPart& addArea(const Polygon& polygon) {
        BoundaryPart& part = addPart(BoundaryPart::Kind::Area, polygon);
        part.vertices.push_back(polygon.front());
        return part;
    }

    void addSeparatingPoints() {
        const Outcome<Grid> grid = analysisOf(Product::Grid).grid;
        if (!exists(grid))
            return;
        if (grid->positiveRow.empty())
            return noteAbsence(Absence::NoBoundary);
        addPart(BoundaryPart::Kind::Points, grid->positiveRow).ofClass = Label::Positive;
        addPart(BoundaryPart::Kind::Points, grid->negativeRow).ofClass = Label::Negative;
    }

    void addSearch() {
        if (const Outcome<Search> search = analysisOf(Product::Search).search;
            search && search->allowed > 0 && search->green()) {
            addLine("first-allowed", search->steps[*search->green()].line);
            addLine("last-allowed", search->steps[*search->brown()].line);
            if (!analysisOf(Product::Search).data.separable())
                return;
        }
        // Those that are layers in their own right are written once.
        for (const Method method : {Method::FirstZeroError, Method::LastZeroError})
            if (!contents_.presentation.shows(method) && !addMethodLine(method))
                return;
    }

    bool addMethodLine(Method method) {
        const Outcome<RatedLine> rated = analysisOf(MethodNeed{method, Aspect::Line}).lines[method];
        if (exists(rated))
            addLine(layerName(method), rated->line);
        return static_cast<bool>(rated);
    }

    void addLine(const QString& name, const Line& line) {
        BoundaryPart part{.layer = name, .line = line};
        if (const auto segment = clip(line, result_.frame); segment && segment->from != segment->to)
            part.vertices = {segment->from, segment->to};
        else
            result_.notes << tr("The line “%1” does not cross the frame.").arg(part.layer);
        result_.parts.push_back(std::move(part));
    }

    const Contents& contents_;
    Calculator calculator_;
    std::stop_token stop_;
    LayerId layer_;
    Boundaries result_;
};

void writeGeometry(JsonWriter& json, const BoundaryPart& part) {
    if (part.vertices.empty())
        return json.null();
    json.object([&] {
        if (part.kind == BoundaryPart::Kind::Area) {
            json.member("type", "Polygon");
            json.member("coordinates", std::span(&part.vertices, 1));
        } else {
            json.member("type", part.kind == BoundaryPart::Kind::Curve ? "LineString" : "MultiPoint");
            json.member("coordinates", part.vertices);
        }
    });
}

void writeFeature(JsonWriter& json, const BoundaryPart& part, const Names& names) {
    json.object([&] {
        json.member("type", "Feature");
        json.key("properties");
        json.object([&] {
            json.member("layer", part.layer);
            json.member("part", part.number);
            if (part.line)
                json.member("w", *part.line);
            if (part.errors)
                json.member("errors", *part.errors);
            if (part.ofClass)
                json.member("class", names.of(*part.ofClass));
        });
        json.key("geometry");
        writeGeometry(json, part);
    });
}

} // namespace

LayerSet defaultBoundaryLayers() {
    LayerSet layers{Method::MeanDistance, Overlay::Region, Overlay::Grid};
    layers.insert(singleLineMethods.begin(), singleLineMethods.end());
    return layers;
}

LayerSet boundaryLayersFor(const Presentation& shown) {
    const std::vector<Method> methods = methodsIn(shown.layers);
    const LayerSet onShow(methods.begin(), methods.end());
    const LayerSet usual = defaultBoundaryLayers();
    return std::ranges::includes(usual, onShow) ? usual : onShow;
}

LayerSet boundaryLayers() {
    LayerSet layers{Overlay::Search, Overlay::Region, Overlay::ErrorBands, Overlay::Grid, Overlay::OwnLine};
    layers.insert(allMethods.begin(), allMethods.end());
    return layers;
}

Boundaries boundariesOf(const Contents& contents, const std::stop_token& stop) {
    BoundaryCollector collector(contents, stop);
    for (const LayerId layer : contents.presentation.layers)
        collector.add(layer);
    return collector.finish();
}

void writeBoundariesCsv(QIODevice& out, const Boundaries& boundaries) {
    const bool hasBands = std::ranges::any_of(
        boundaries.parts, [](const BoundaryPart& part) { return part.errors.has_value(); });
    writeBytes(out, hasBands ? "layer,part,x,y,errors\n" : "layer,part,x,y\n");
    for (const BoundaryPart& part : boundaries.parts) {
        const std::string start = part.layer.toStdString() + ',' + std::to_string(part.number) + ',';
        const std::string end = !hasBands     ? "\n"
                                : part.errors ? ',' + std::to_string(*part.errors) + '\n'
                                              : ",\n";
        writeRows(out, part.vertices.size(), {}, [&](std::string& text, std::size_t i) {
            appendPoint(text += start, part.vertices[i]);
            text += end;
        });
    }
}

void writeBoundariesGeoJson(QIODevice& out, const Boundaries& boundaries) {
    const Names& names = boundaries.names;
    const Rect& frame = boundaries.frame;
    JsonWriter::document(out, [&](JsonWriter& json) {
        json.object([&] {
            json.member("type", "FeatureCollection");
            json.member("bbox", std::array{frame.x0, frame.y0, frame.x1, frame.y1});
            json.member("classes", std::array{names.positive, names.negative});
            json.member("axes", std::array{names.x, names.y});
            json.key("features");
            json.array(boundaries.parts, [&](const BoundaryPart& part) { writeFeature(json, part, names); });
        });
    });
}

} // namespace separatrix::app
