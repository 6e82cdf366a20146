#include "formats/document/figure_json.h"

#include <QRegularExpression>

namespace separatrix::app {
namespace {

/// Wider than any picture can be, and narrow enough for an int in any unit.
constexpr Limits sideLimits{0.01, 100'000};

auto numberWithin(Limits limits) {
    return [limits](const JsonValue& value) {
        value.require(limits.admit(value.number()));
        return value.number();
    };
}

template <class Enum, class EnumNames>
Enum enumIn(const JsonValue& value, const EnumNames& names) {
    return value.known([&](std::string_view name) { return enumNamed<Enum>(names, name); });
}

QString colourText(std::uint32_t colour) {
    return QStringLiteral("#%1").arg(colour, 6, 16, QChar('0'));
}

std::uint32_t colourIn(const JsonValue& value) {
    static const QRegularExpression form("^#[0-9a-fA-F]{6}$");
    value.require(form.match(value.text()).hasMatch());
    return value.text().mid(1).toUInt(nullptr, 16);
}

} // namespace

void writeFigure(JsonWriter& json, const FigureSettings& figure) {
    json.object([&] {
        json.member("size", std::array{figure.size.width(), figure.size.height()});
        json.member("unit", sizeUnitNames.at(static_cast<std::size_t>(figure.unit)));
        json.member("scale", figure.scale);
        json.member("dpi", figure.resolution);
        json.member("theme", schemeNames.at(static_cast<std::size_t>(figure.scheme)));
        json.member("title", figure.title);
        json.member("legend", legendPlaceNames.at(static_cast<std::size_t>(figure.legend)));
        json.member("type_size", figure.typeSize);
        json.member("mark_size", figure.markSize);
        json.member("class_colours", figure.classColours, [&](const std::array<std::uint32_t, 2>& colours) {
            json.value(std::array{colourText(colours[0]), colourText(colours[1])});
        });
        json.member("transparent", figure.transparent);
    });
}

FigureSettings figureIn(const JsonValue& object) {
    FigureSettings figure;
    const auto [width, height] = object["size"].items<2>(numberWithin(sideLimits));
    figure.size = {width, height};
    figure.unit = enumIn<SizeUnit>(object["unit"], sizeUnitNames);
    figure.scale = numberWithin({0.001, 1000})(object["scale"]);
    figure.resolution = numberWithin(resolutionLimits)(object["dpi"]);
    figure.scheme = enumIn<ColourScheme>(object["theme"], schemeNames);
    figure.title = object["title"].text();
    figure.legend = enumIn<LegendPlace>(object["legend"], legendPlaceNames);
    figure.typeSize = object.optional("type_size", numberWithin(typeSizeLimits));
    figure.markSize = numberWithin(markSizeLimits)(object["mark_size"]);
    figure.classColours =
        object.optional("class_colours", [](const JsonValue& value) { return value.items<2>(colourIn); });
    figure.transparent = object["transparent"].as<bool>();
    return figure;
}

} // namespace separatrix::app
