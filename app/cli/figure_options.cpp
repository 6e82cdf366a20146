#include "cli/figure_options.h"

#include "cli/export_options.h"
#include "export/figure_export.h"

#include <QRegularExpression>

namespace separatrix::app {
namespace {

template <class Enum, std::size_t Count>
Enum enumOption(const QCommandLineParser& parser, const QString& option,
                const std::array<std::string_view, Count>& names) {
    if (const std::optional<Enum> value = enumNamed<Enum>(names, parser.value(option).toStdString()))
        return *value;
    QStringList offered;
    for (const std::string_view name : names)
        offered << QString::fromUtf8(name);
    throw UsageError{QString("--%1 takes one of: %2.").arg(option, offered.join(u", "))};
}

double limitedOption(const QCommandLineParser& parser, const QString& option, Limits limits) {
    const double value = numbersOf(parser, option, {1}).front();
    if (!limits.admit(value))
        throw UsageError{
            QString("--%1 takes a number from %2 to %3.").arg(option).arg(limits.least).arg(limits.most)};
    return value;
}

/// Two different words with a comma between. One that holds a comma is in double quotes, as in a CSV file.
std::array<QString, 2> pairOption(const QCommandLineParser& parser, const QString& option) {
    static const QRegularExpression form(R"(^\s*("(?:[^"]|"")*"|[^,]*?)\s*,\s*("(?:[^"]|"")*"|[^,]*?)\s*$)");
    const QRegularExpressionMatch match = form.match(parser.value(option));
    std::array pair{match.captured(1), match.captured(2)};
    for (QString& word : pair)
        if (word.size() > 1 && word.startsWith('"') && word.endsWith('"'))
            word = word.sliced(1, word.size() - 2).replace(R"("")", R"(")");
    if (pair[0].isEmpty() || pair[1].isEmpty() || pair[0] == pair[1])
        throw UsageError{QString("--%1 takes two different values with a comma between.").arg(option)};
    return pair;
}

void applySize(const QCommandLineParser& parser, FigureSettings& settings) {
    // Six digits are past any limit, and within an int in any unit.
    static const QRegularExpression form(
        R"(^(?|(\d{1,6})[xX×](\d{1,6})(px)?|(\d{1,6}(?:\.\d+)?)[xX×](\d{1,6}(?:\.\d+)?) ?(mm|in))$)");
    const QRegularExpressionMatch size = form.match(parser.value("size"));
    settings.size = {size.captured(1).toDouble(), size.captured(2).toDouble()};
    settings.unit =
        enumNamed<SizeUnit>(sizeUnitNames, size.captured(3).toStdString()).value_or(SizeUnit::Pixels);
    // Beside so narrow a plot, a legend would leave the points too little room.
    constexpr double narrowInches = 4.7;
    if (settings.unit != SizeUnit::Pixels && settings.size.width() * inchesIn(settings.unit) < narrowInches &&
        settings.legend == LegendPlace::Beside)
        settings.legend = LegendPlace::Inside;
}

std::array<std::uint32_t, 2> coloursOption(const QCommandLineParser& parser) {
    std::array<std::uint32_t, 2> colours{};
    std::ranges::transform(pairOption(parser, "colours"), colours.begin(), [](const QString& name) {
        const QColor colour = QColor::fromString(name);
        if (!colour.isValid() || colour.alpha() < 255)
            throw UsageError{
                QString("--colours takes colours such as #1668c9 or teal, not \"%1\".").arg(name)};
        return colour.rgb() & RGB_MASK;
    });
    return colours;
}

} // namespace

QList<QCommandLineOption> figureOptions() {
    return {{"preset", QString("The theme, with its size and legend: %1.").arg(nameList(presets())), "NAME"},
            {"theme", "The colours of a picture: light, dark or greyscale.", "NAME"},
            {"size", "The size of a picture in pixels, or on paper, such as 85x65mm or 3.5x2.5in.", "WxH"},
            {"scale", "Pixels for each unit of a size in pixels.", "N"},
            {"dpi", "Pixels for each inch of a size on paper; 600 by default.", "N"},
            {"title", "A title above the plot.", "TEXT"},
            {"legend", "Where the legend goes: beside, inside or none.", "PLACE"},
            {"no-legend", "As --legend none: label the lines on the plot, and key only the classes."},
            {"type-size", "The size of the type in points, from 7.", "PT"},
            {"mark-size", "How many times as large to draw the points.", "N"},
            {"colours", "The colours of the two classes, such as #1668c9,orange.", "A,B"},
            {"transparent", "Leave the background transparent."},
            {"names", "What to call the two classes, +1 first.", "A,B"},
            {"axes", "What to call the axes.", "X,Y"}};
}

FigureSettings figureSettingsOf(const QCommandLineParser& parser, FigureSettings settings,
                                const QString& extension) {
    if (parser.isSet("preset"))
        settings = namedOption(parser, "preset", presets()).appliedTo(settings);
    if (parser.isSet("theme"))
        settings.scheme = enumOption<ColourScheme>(parser, "theme", schemeNames);
    if (parser.isSet("size"))
        applySize(parser, settings);
    if (parser.isSet("scale")) {
        settings.scale = numbersOf(parser, "scale", {1}).front();
        settings.resolution = settings.scale * pixelsPerInch;
    }
    if (parser.isSet("dpi")) {
        settings.resolution = limitedOption(parser, "dpi", resolutionLimits);
        settings.scale = settings.resolution / pixelsPerInch;
    }
    if (parser.isSet("title"))
        settings.title = parser.value("title");
    if (parser.isSet("no-legend"))
        settings.legend = LegendPlace::None;
    if (parser.isSet("legend"))
        settings.legend = enumOption<LegendPlace>(parser, "legend", legendPlaceNames);
    if (parser.isSet("type-size"))
        settings.typeSize = limitedOption(parser, "type-size", typeSizeLimits);
    if (parser.isSet("mark-size"))
        settings.markSize = limitedOption(parser, "mark-size", markSizeLimits);
    if (parser.isSet("colours"))
        settings.classColours = coloursOption(parser);
    settings.transparent = settings.transparent || parser.isSet("transparent");

    if (!canHold(extension, FigureOptions::of(settings)))
        throw UsageError{
            QString("--size takes WxH, such as 1280x720, 85x65mm or 3.5x2.5in, with sides of at least %1 "
                    "pixels or 27 mm. With --scale or --dpi it must come to from %2 to %3 pixels a side.")
                .arg(smallestFigureSide)
                .arg(smallestImageSide)
                .arg(largestSideOf(extension))};
    return settings;
}

Names namesOf(const QCommandLineParser& parser, Names names) {
    if (parser.isSet("names"))
        std::tie(names.positive, names.negative) = std::tuple_cat(pairOption(parser, "names"));
    if (parser.isSet("axes"))
        std::tie(names.x, names.y) = std::tuple_cat(pairOption(parser, "axes"));
    return names;
}

} // namespace separatrix::app
