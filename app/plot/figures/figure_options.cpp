#include "plot/figures/figure_options.h"

namespace separatrix::app {
namespace {

/// Qt sizes type and QCustomPlot places axes in whole units, so in print a unit is a quarter of a point.
constexpr int printUnitsPerInch = 288;
/// A point under the captions of most journals.
constexpr double printTypeSize = 8;

/// On a screen, type keeps its size relative to the figure. A paper's figure is printed small, so its type is
/// larger.
double screenTypeScale(const FigureOptions& options) {
    const double fit = std::min(options.size.width() / (options.hasLegendBeside() ? 1280.0 : 860.0),
                                options.size.height() / 640.0);
    return (options.scheme == ColourScheme::Greyscale ? 1.5 : 1.3) * std::pow(fit, fit < 1 ? 0.65 : 1);
}

} // namespace

double inchesIn(SizeUnit unit) {
    return unit == SizeUnit::Inches ? 1 : 1 / (unit == SizeUnit::Pixels ? pixelsPerInch : millimetresPerInch);
}

FigureOptions FigureOptions::of(const FigureSettings& settings) {
    FigureOptions options{.size = settings.size.toSize(),
                          .scale = settings.scale,
                          .scheme = settings.scheme,
                          .title = settings.title,
                          .legend = settings.legend != LegendPlace::None,
                          .legendInside = settings.legend == LegendPlace::Inside,
                          .typeSize = settings.typeSize,
                          .markSize = settings.markSize,
                          .classColours = settings.classColours,
                          .transparent = settings.transparent};
    if (settings.unit != SizeUnit::Pixels) {
        options.inches = settings.size * inchesIn(settings.unit);
        options.size = (*options.inches * printUnitsPerInch).toSize();
        options.scale = settings.resolution / printUnitsPerInch;
    }
    return options;
}

int FigureOptions::unitsPerInch() const {
    return inches ? printUnitsPerInch : pixelsPerInch;
}

Theme FigureOptions::theme() const {
    const double point = unitsPerInch() / pointsPerInch;
    Theme theme =
        Theme::of(scheme, typeSize || inches ? typeSize.value_or(printTypeSize) * point / Theme::usualType
                                             : screenTypeScale(*this));
    theme.smallestType = static_cast<int>(std::ceil(typeSizeLimits.least * point));
    theme.markSize = markSize;
    if (classColours) {
        theme.positive = QColor(classColours->front());
        theme.negative = QColor(classColours->back());
    }
    return theme;
}

FigureOptions FigureOptions::inPixels() const {
    FigureOptions options = *this;
    const double units = static_cast<double>(unitsPerInch()) / pixelsPerInch;
    options.inches.reset();
    options.size = size / units;
    options.scale = scale * units;
    return options;
}

bool FigureOptions::isValid(int largestSide) const {
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return shorter >= smallestFigureSide * unitsPerInch() / pixelsPerInch && longer <= largestImageSide &&
           shorter * scale >= smallestImageSide && longer * scale <= largestSide;
}

} // namespace separatrix::app
