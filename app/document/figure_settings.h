#pragma once

#include <QSizeF>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace separatrix::app {

enum class ColourScheme : std::uint8_t { Light, Dark, Greyscale };
enum class SizeUnit : std::uint8_t { Pixels, Millimetres, Inches };
/// With none, the lines are labelled on the plot, and only the classes keep a key.
enum class LegendPlace : std::uint8_t { Beside, Inside, None };

// The names in documents and on the command line, in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> schemeNames{"light", "dark", "greyscale"};
inline constexpr std::array<std::string_view, 3> sizeUnitNames{"px", "mm", "in"};
inline constexpr std::array<std::string_view, 3> legendPlaceNames{"beside", "inside", "none"};

/// The enumerator that has `name` among `names`.
template <class Enum, std::size_t Count>
std::optional<Enum> enumNamed(const std::array<std::string_view, Count>& names, std::string_view name) {
    for (std::size_t i = 0; i < Count; ++i)
        if (names[i] == name)
            return static_cast<Enum>(i);
    return std::nullopt;
}

/// The values that a setting may take.
struct Limits {
    double least;
    double most;

    bool admit(double value) const { return least <= value && value <= most; }
};

/// In points. Journals refuse type under 7.
inline constexpr Limits typeSizeLimits{7, 72};
inline constexpr Limits markSizeLimits{0.25, 4};
inline constexpr Limits resolutionLimits{10, 2400};

/// How the user wants a picture exported.
struct FigureSettings {
    QSizeF size{1280, 720};
    SizeUnit unit = SizeUnit::Pixels;
    double scale = 1;        ///< of a size in pixels: image pixels for each
    double resolution = 600; ///< of a size on paper: dots per inch, as journals ask for line art
    ColourScheme scheme = ColourScheme::Light;
    QString title;
    LegendPlace legend = LegendPlace::Beside;
    std::optional<double> typeSize;                           ///< in points; unset: to suit the size
    double markSize = 1;                                      ///< times the size that suits the crowd
    std::optional<std::array<std::uint32_t, 2>> classColours; ///< 0xRRGGBB for +1 and −1; unset: the theme's
    bool transparent = false;

    friend bool operator==(const FigureSettings&, const FigureSettings&) = default;
};

} // namespace separatrix::app
