#pragma once

#include "analysis/request.h"
#include "plot/theme.h"

namespace separatrix::app {

inline constexpr int smallestFigureSide = 100;
inline constexpr int smallestImageSide = 16;
inline constexpr int largestImageSide = 16'000;
/// Of a figure whose size is in pixels.
inline constexpr int pixelsPerInch = 96;
inline constexpr double pointsPerInch = 72;
inline constexpr double millimetresPerInch = 25.4;

/// A figure's settings in the units that it is drawn in.
struct FigureOptions {
    static FigureOptions of(const FigureSettings& settings);

    QSize size{1280, 720};
    double scale = 1; ///< image pixels for each unit of `size`
    ColourScheme scheme = ColourScheme::Light;
    QString title;
    bool legend = true; ///< else the lines are labelled on the plot
    /// Where set, the figure shows weight space and not the points.
    std::optional<WeightWindow> weights;
    bool legendInside = false;
    std::optional<QSizeF> inches; ///< the exact size of a figure for print
    std::optional<double> typeSize;
    double markSize = 1;
    std::optional<std::array<std::uint32_t, 2>> classColours;
    bool transparent = false;

    int unitsPerInch() const;
    bool hasLegendBeside() const { return legend && !legendInside; }
    Theme theme() const;
    /// The same size and resolution in units of a pixel, for pages that have a layout of their own.
    FigureOptions inPixels() const;
    QSize pixels() const { return size * scale; }
    /// `largestSide` is in pixels.
    bool isValid(int largestSide = largestImageSide) const;
};

double inchesIn(SizeUnit unit);

} // namespace separatrix::app
