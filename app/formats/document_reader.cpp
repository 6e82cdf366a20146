#include "formats/document_file.h"
#include "formats/table.h"

#include <simdjson.h>

namespace separatrix::app {
namespace {

constexpr qint64 maxDocumentSize = qint64{256} << 20;
/// Handles and the view may lie outside the data, but not so far that arithmetic on them overflows.
constexpr double maxReach = 1e100;

/// A value in the document, which knows its place for messages.
class JsonValue {
    Q_DECLARE_TR_FUNCTIONS(JsonValue)

public:
    JsonValue(simdjson::dom::element element, const QString& file, std::string_view key = {})
        : element_(element), file_(file), key_(key) {}

    void require(bool valid) const {
        if (!valid)
            throw FileError(file_, tr("The document is damaged: “%1” has a value that is not allowed.")
                                       .arg(QString::fromUtf8(key_)));
    }

    /// Nothing for a member that is null or left out.
    std::optional<JsonValue> find(std::string_view key) const {
        require(element_.is_object());
        simdjson::dom::element member;
        if (element_[key].get(member) != simdjson::SUCCESS || member.is_null())
            return std::nullopt;
        return JsonValue(member, file_, key_.empty() ? key : key_);
    }

    JsonValue operator[](std::string_view key) const {
        if (const auto member = find(key))
            return *member;
        throw FileError(file_, tr("The document is damaged: “%1” is missing.").arg(QString::fromUtf8(key)));
    }

    template <class Read>
    auto optional(std::string_view key, Read read) const {
        const auto member = find(key);
        return member ? std::optional(std::invoke(read, *member)) : std::nullopt;
    }

    template <class T>
    T as() const {
        T value{};
        require(element_.get(value) == simdjson::SUCCESS);
        return value;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const simdjson::dom::element item : as<simdjson::dom::array>())
            visit(JsonValue(item, file_, key_));
    }

    /// An array of exactly `Size` items.
    template <std::size_t Size, class Read>
    auto items(Read read) const {
        std::array<std::invoke_result_t<Read, JsonValue>, Size> values{};
        require(as<simdjson::dom::array>().size() == Size);
        std::size_t next = 0;
        forEach([&](const JsonValue& item) { values[next++] = std::invoke(read, item); });
        return values;
    }

    QString text() const { return QString::fromUtf8(as<std::string_view>()); }
    double number() const { return as<double>(); }

    Point point() const {
        const auto [x, y] = items<2>(&JsonValue::number);
        require(std::abs(x) <= maxReach && std::abs(y) <= maxReach);
        return {x, y};
    }

    Rect rect() const {
        const Point x = (*this)["x"].point();
        const Point y = (*this)["y"].point();
        require(x.x < x.y && y.x < y.y);
        return {x.x, x.y, y.x, y.y};
    }

    /// What `lookUp` gives for this name, which must be something.
    template <class LookUp>
    auto known(LookUp lookUp) const {
        const auto found = lookUp(as<std::string_view>());
        require(found.has_value());
        return *found;
    }

private:
    simdjson::dom::element element_;
    const QString& file_;
    std::string_view key_;
};

SearchSettings searchSettingsIn(const JsonValue& search) {
    const auto kind = [](const JsonValue& value) {
        const auto* const found = std::ranges::find(searchKindNames, value.as<std::string_view>());
        value.require(found != searchKindNames.end());
        return static_cast<SearchKind>(found - searchKindNames.begin());
    };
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

Setup setupIn(const JsonValue& root) {
    Setup setup;
    const auto [positive, negative] = root["classes"].items<2>(&JsonValue::text);
    const auto [x, y] = root["axes"].items<2>(&JsonValue::text);
    setup.names = {positive, negative, x, y};
    setup.frame = root["frame"].rect();
    root["frame"].require(isValidFrame(setup.frame));
    setup.frameChosen = root["frame_chosen"].as<bool>();
    setup.gridStep = root.optional("grid_step", [](const JsonValue& value) {
        const Point step = value.point();
        value.require(step.x > 0 && step.y > 0);
        return GridStep{step.x, step.y};
    });
    setup.metric = root["standardize"].as<bool>() ? Metric::Standardised : Metric::Plain;
    setup.search = searchSettingsIn(root["search"]);
    setup.ownLine = root.optional("own_line", [](const JsonValue& value) {
        const auto [from, to] = value.items<2>(&JsonValue::point);
        return Segment{from, to};
    });
    root["markers"].forEach([&](const JsonValue& marker) {
        marker.require(setup.markers.size() < maxMarkers);
        setup.markers.append(marker.point());
    });
    return setup;
}

Presentation presentationIn(const JsonValue& root) {
    Presentation shown{.layers = {}};
    root["layers"].forEach([&](const JsonValue& layer) {
        shown.layers.insert(
            layer.known([](std::string_view name) { return layerNamed(QString::fromUtf8(name)); }));
    });
    shown.step = root.optional("step", [](const JsonValue& value) {
        value.require(value.as<std::uint64_t>() <= finalStep);
        return static_cast<std::size_t>(value.as<std::uint64_t>());
    });
    shown.stopAtGreen = root["stop_at_green"].as<bool>();
    shown.view = root.optional("view", &JsonValue::rect);
    shown.freeScales = root["free_scales"].as<bool>();
    shown.compared =
        root["compared"].items<2>([](const JsonValue& value) { return value.known(methodNamed); });
    return shown;
}

PointList pointsIn(const JsonValue& list, const QString& file) {
    const std::size_t count = list.as<simdjson::dom::array>().size();
    checkPointCount(count, file);
    PointList points;
    points.reserve(static_cast<qsizetype>(count));
    list.forEach([&](const JsonValue& item) {
        const auto [x, y, label] = item.items<3>(&JsonValue::number);
        item.require(std::abs(x) <= maxCoordinate && std::abs(y) <= maxCoordinate && std::abs(label) == 1);
        points.append({{x, y}, label > 0 ? Label::Positive : Label::Negative});
    });
    return points;
}

using JsonTree = simdjson::dom::document;

JsonTree parsedDocument(const Input& input, const Progress& progress) {
    const qint64 size = input.open()->size();
    if (size > maxDocumentSize)
        throw FileError(input.name(), JsonValue::tr("It is larger than a document can be, which is 256 MB."));
    std::string text;
    text.reserve(static_cast<std::size_t>(size) + 1 + simdjson::SIMDJSON_PADDING);
    TextBlocks blocks(input);
    while (const auto block = blocks.next()) {
        text += block->text;
        progress.reached(blocks.fractionRead() / 2);
    }
    simdjson::dom::document document;
    simdjson::dom::parser parser;
    if (parser.parse_into_document(document, text).error() != simdjson::SUCCESS)
        throw FileError(input.name(),
                        JsonValue::tr("The document is damaged or cut short: it is not valid JSON."));
    return document;
}

} // namespace

bool looksLikeDocument(const Input& input) {
    if (input.path().endsWith(u".separatrix", Qt::CaseInsensitive))
        return true;
    const auto start = TextBlocks(input).next();
    const QByteArray text = start ? QByteArray::fromStdString(start->text.substr(0, 200)).simplified() : "";
    return text.startsWith("{\"") || text.startsWith("{ \"");
}

DocumentFile readDocument(const Input& input, const Progress& progress) {
    const simdjson::dom::document parsed = parsedDocument(input, progress);
    progress.reached(0.8);
    std::string_view format;
    if (parsed.root()["format"].get(format) != simdjson::SUCCESS || format != "separatrix")
        throw FileError(input.name(),
                        JsonValue::tr("This JSON is not a Separatrix document. Save the points as CSV."));
    const JsonValue root(parsed.root(), input.name());
    const auto version = root["version"].as<std::uint64_t>();
    root["version"].require(version >= 1);
    if (version > documentVersion)
        throw FileError(
            input.name(),
            JsonValue::tr("It was saved by a newer Separatrix, in format version %1, and this one "
                          "reads up to version %2. Update the program to open it.")
                .arg(version)
                .arg(documentVersion));
    return {{pointsIn(root["points"], input.name()), setupIn(root), presentationIn(root)},
            root.optional("origin", &JsonValue::text).value_or(QString()),
            QDateTime::fromString(root.optional("origin_time", &JsonValue::text).value_or(QString()),
                                  Qt::ISODateWithMs)};
}

} // namespace separatrix::app
