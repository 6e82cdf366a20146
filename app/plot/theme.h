#pragma once

#include "document/figure_settings.h"
#include "document/method_styles.h"

#include <QColor>
#include <QFont>

namespace separatrix::app {

/// Widths and other sizes are in pixels at a theme scale of 1.
struct Stroke {
    QColor colour;
    double width = 2;
    Dash dash = Dash::Solid;
};

enum class Hatch : std::uint8_t { None, Rising, Falling };

struct Fill {
    QColor colour;
    Hatch hatch = Hatch::None;
};

/// Every colour and size of a plot. Yellow, green and brown belong to the search.
struct Theme {
    /// The size of body text in pixels at a scale of 1.
    static constexpr double usualType = 13;

    static Theme of(ColourScheme scheme, double scale = 1);

    QColor colourOf(Label label) const { return label == Label::Positive ? positive : negative; }
    QColor colourOf(Verdict verdict) const;
    QColor colourOf(Hue hue) const;
    Fill areaOf(Label label) const;
    /// For a step with that shade from green to brown, or with none.
    Stroke searchStroke(std::optional<double> shade, double width) const;
    /// Pale, and no wider than a pixel, which Qt draws many times faster than anything wider.
    Stroke hairline(const QColor& colour) const;
    Stroke strokeOf(Method method) const;
    Stroke ownStroke() const;
    Fill refinedFill() const;
    Fill sliverFill() const;
    QFont font(double size = usualType, bool bold = false) const;

    ColourScheme scheme = ColourScheme::Light;
    double scale = 1;
    double markSize = 1;  ///< times the size that suits the crowd
    int smallestType = 1; ///< in pixels, at any scale
    QColor paper;
    QColor ink;
    QColor muted;
    QColor gridLine;
    QColor positive;
    QColor negative;
    QColor yellow;
    QColor green;
    QColor brown;
    QColor error;
    QColor violet;
    QColor teal;
    QColor orange;
};

QColor withAlpha(QColor colour, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace separatrix::app
