#include "formats/document/members.h"

#include "document/search_names.h"
#include "formats/document/figure_json.h"
#include "formats/tables/table.h"

namespace separatrix::app {
namespace {

Method methodIn(const JsonValue& value) {
    return value.known(methodNamed);
}

std::size_t countIn(const JsonValue& value) {
    value.require(value.as<std::uint64_t>() <= maxPoints);
    return static_cast<std::size_t>(value.as<std::uint64_t>());
}

Parameters parametersIn(const JsonValue& list) {
    Parameters parameters;
    list.forEach([&](const JsonValue& item) {
        try {
            parameters.set(methodIn(item["method"]), item["name"].as<std::string_view>(),
                           item["value"].number());
        } catch (const std::invalid_argument&) {
            item.require(false);
        }
    });
    return parameters;
}

} // namespace

void writeSearch(JsonWriter& json, const SearchSettings& search) {
    json.object([&] {
        json.member("kind", search.kind, [&](SearchKind kind) { json.value(searchName(kind)); });
        json.member("start", search.start);
        json.member("step", search.step);
        json.member("end", search.end);
        json.member("intercepts", search.intercepts, [&](const Range& range) {
            json.object([&] {
                json.member("start", range.start);
                json.member("step", range.step);
                json.member("end", range.end);
            });
        });
        json.member("pivot", search.pivot);
    });
}

SearchSettings searchIn(const JsonValue& search) {
    const auto kind = [](const JsonValue& value) { return value.known(searchKindNamed); };
    const auto range = [](const JsonValue& value) {
        return Range{value["start"].number(), value["step"].number(), value["end"].number()};
    };
    return {search.optional("kind", kind),
            search.optional("start", &JsonValue::number),
            search.optional("step", &JsonValue::number),
            search.optional("end", &JsonValue::number),
            search.optional("intercepts", range),
            search.optional("pivot", &JsonValue::point)};
}

void writePoints(JsonWriter& json, const PointList& points, const Progress& progress) {
    constexpr qsizetype pointsBetweenReports = 1 << 14;
    json.array(points, [&](const LabelledPoint& point) {
        if (const qsizetype done = &point - points.constData(); done % pointsBetweenReports == 0)
            progress.reached(static_cast<double>(done) / static_cast<double>(points.size()));
        json.value(point);
    });
}

PointList pointsIn(const JsonValue& list) {
    const std::size_t count = list.as<simdjson::dom::array>().size();
    checkPointCount(count, list.file());
    PointList points;
    points.reserve(static_cast<qsizetype>(count));
    list.forEach([&](const JsonValue& item) {
        const auto [x, y, label] = item.items<3>(&JsonValue::number);
        item.require(std::abs(x) <= maxCoordinate && std::abs(y) <= maxCoordinate && std::abs(label) == 1);
        points.append({{x, y}, label > 0 ? Label::Positive : Label::Negative});
    });
    return points;
}

void writeSetup(JsonWriter& json, const Setup& setup) {
    json.member("classes", std::array{setup.names.positive, setup.names.negative});
    json.member("axes", std::array{setup.names.x, setup.names.y});
    json.member("frame", setup.frame);
    json.member("frame_chosen", setup.frameChosen);
    json.member("grid_step", setup.gridStep, [&](GridStep step) { json.value(Point{step.x, step.y}); });
    json.member("standardize", setup.metric == Metric::Standardised);
    json.key("search");
    writeSearch(json, setup.search);
    json.member("own_line", setup.ownLine);
    json.member("markers", setup.markers);
    json.key("notes");
    json.array(setup.notes, [&](const Note& note) {
        json.object([&] {
            json.member("at", note.at);
            json.member("tip", note.tip);
            json.member("text", note.text);
        });
    });
    json.member("test_points", setup.test);
}

Setup setupIn(const JsonValue& object) {
    Setup setup;
    const auto [positive, negative] = object["classes"].items<2>(&JsonValue::text);
    const auto [x, y] = object["axes"].items<2>(&JsonValue::text);
    setup.names = {positive, negative, x, y};
    setup.frame = object["frame"].rect();
    object["frame"].require(isValidFrame(setup.frame));
    setup.frameChosen = object["frame_chosen"].as<bool>();
    setup.gridStep = object.optional("grid_step", [](const JsonValue& value) {
        const Point step = value.point();
        value.require(step.x > 0 && step.y > 0);
        return GridStep{step.x, step.y};
    });
    setup.metric = object["standardize"].as<bool>() ? Metric::Standardised : Metric::Plain;
    setup.search = searchIn(object["search"]);
    setup.ownLine = object.optional("own_line", [](const JsonValue& value) {
        const auto [from, to] = value.items<2>(&JsonValue::point);
        return Segment{from, to};
    });
    object["markers"].forEach([&](const JsonValue& marker) {
        marker.require(setup.markers.size() < maxMarkers);
        setup.markers.append(marker.point());
    });
    if (const std::optional<JsonValue> notes = object.find("notes"))
        notes->forEach([&](const JsonValue& note) {
            setup.notes.append(
                {note["at"].point(), note.optional("tip", &JsonValue::point), note["text"].text()});
        });
    setup.test = object.optional("test_points", pointsIn).value_or(PointList());
    return setup;
}

void writePresentation(JsonWriter& json, const Presentation& shown) {
    QStringList layers;
    std::ranges::transform(shown.layers, std::back_inserter(layers), layerName);
    json.member("layers", layers);
    json.member("step", shown.step);
    json.member("stop_at_green", shown.stopAtGreen);
    json.member("view", shown.view);
    json.member("free_scales", shown.freeScales);
    json.member("with_origin", shown.withOrigin);
    if (shown.figure != FigureSettings()) {
        json.key("figure");
        writeFigure(json, shown.figure);
    }
    json.member("compared", std::array{QString::fromUtf8(nameOf(shown.compared[0])),
                                       QString::fromUtf8(nameOf(shown.compared[1]))});
    json.member("chosen", nameOf(shown.chosen));
    json.member("allowed", shown.allowed);
    json.member("swept", shown.swept);
    json.key("parameters");
    json.array(shown.parameters.chosen(), [&](const Parameters::Values::value_type& entry) {
        json.object([&] {
            json.member("method", nameOf(entry.first.first));
            json.member("name", std::string_view(entry.first.second));
            json.member("value", entry.second);
        });
    });
}

Presentation presentationIn(const JsonValue& object) {
    Presentation shown{.layers = {}};
    object["layers"].forEach([&](const JsonValue& layer) {
        shown.layers.insert(
            layer.known([](std::string_view name) { return layerNamed(QString::fromUtf8(name)); }));
    });
    shown.step = object.optional("step", [](const JsonValue& value) {
        value.require(value.as<std::uint64_t>() <= finalStep);
        return static_cast<std::size_t>(value.as<std::uint64_t>());
    });
    shown.stopAtGreen = object["stop_at_green"].as<bool>();
    shown.view = object.optional("view", &JsonValue::rect);
    shown.freeScales = object["free_scales"].as<bool>();
    shown.withOrigin = object.optional("with_origin", &JsonValue::as<bool>).value_or(false);
    shown.figure = object.optional("figure", figureIn).value_or(FigureSettings());
    shown.compared = object["compared"].items<2>(methodIn);
    shown.chosen = object.optional("chosen", methodIn).value_or(shown.chosen);
    shown.parameters = object.optional("parameters", parametersIn).value_or(Parameters());
    shown.allowed = object.optional("allowed", countIn);
    shown.swept = object.optional("swept", countIn).value_or(0);
    return shown;
}

} // namespace separatrix::app
