#include "plot/theme.h"

#include <QGuiApplication>

namespace separatrix::app {

Theme Theme::of(ColourScheme scheme, double scale) {
    const auto pick = [scheme](QRgb light, QRgb dark, QRgb grey) {
        return QColor(scheme == ColourScheme::Light ? light : scheme == ColourScheme::Dark ? dark : grey);
    };
    return {.scheme = scheme,
            .scale = scale,
            .paper = pick(0xffffff, 0x161a21, 0xffffff),
            .ink = pick(0x1b2330, 0xeef1f6, 0x000000),
            .muted = pick(0x566173, 0xa7b0bf, 0x444444),
            .gridLine = pick(0xe9ecf1, 0x272d38, 0xececec),
            .positive = pick(0x1668c9, 0x5aabff, 0x1a1a1a),
            .negative = pick(0xd81b60, 0xff6f9f, 0x8c8c8c),
            .yellow = pick(0xe3ac00, 0xffd43b, 0x9a9a9a),
            .green = pick(0x12993f, 0x3ddc6f, 0x777777),
            .brown = pick(0x7d4318, 0xc0793c, 0x000000),
            .error = pick(0xe5320f, 0xff6a45, 0x000000),
            .violet = pick(0x7a3fd1, 0xbb95ff, 0x000000),
            .teal = pick(0x00838f, 0x35d0de, 0x333333),
            .orange = pick(0xe8610a, 0xff9a4d, 0x555555)};
}

QColor Theme::colourOf(Verdict verdict) const {
    return verdict == Verdict::Tie ? muted : colourOf(static_cast<Label>(verdict));
}

Fill Theme::areaOf(Label label) const {
    if (scheme == ColourScheme::Greyscale)
        return {withAlpha(ink, label == Label::Positive ? 0.14 : 0.02)};
    return {withAlpha(colourOf(label), scheme == ColourScheme::Dark ? 0.18 : 0.13)};
}

Stroke Theme::searchStroke(std::optional<double> shade, double width) const {
    if (!shade)
        return {yellow, width, Dash::Long};
    return {mixed(green, brown, *shade), width};
}

QColor Theme::colourOf(Hue hue) const {
    switch (hue) {
    case Hue::Ink:
        return ink;
    case Hue::Slate:
        return muted;
    case Hue::Violet:
        return violet;
    case Hue::Teal:
        return teal;
    case Hue::Orange:
        return orange;
    case Hue::Navy:
        return mixed(positive, ink, 0.55);
    case Hue::Plum:
        return mixed(mixed(negative, violet, 0.35), ink, 0.3);
    case Hue::Green:
        return green;
    case Hue::Brown:
        return brown;
    }
    Q_UNREACHABLE();
}

Stroke Theme::hairline(const QColor& colour) const {
    return {mixed(paper, colour, 0.75), 1 / std::max(scale, 1.0)};
}

Stroke Theme::strokeOf(Method method) const {
    const MethodStyle& style = styleOf(method);
    // Dots and dash-dots put down less ink, and need more width to weigh the same.
    const bool sparse =
        style.dash == Dash::Dots || style.dash == Dash::DashDot || style.dash == Dash::DashDotDot;
    return {colourOf(style.hue), sparse ? 3 : 2.5, style.dash};
}

Stroke Theme::ownStroke() const {
    return {mixed(violet, ink, 0.35), 3.5};
}

Fill Theme::refinedFill() const {
    return {withAlpha(violet, scheme == ColourScheme::Greyscale ? 0.7 : 0.45)};
}

Fill Theme::sliverFill() const {
    return {withAlpha(orange, 0.4)};
}

QFont Theme::font(double size, bool bold) const {
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(std::max(smallestType, qRound(size * scale)));
    font.setBold(bold);
    // Unhinted text measures the same on screen, in a scaled image and in a PDF.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace separatrix::app
