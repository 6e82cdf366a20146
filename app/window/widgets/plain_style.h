#pragma once

#include <QProxyStyle>

namespace separatrix::app {

/// Fusion, the one style that takes both palettes whole on every platform, with its faintest parts redrawn
/// to show on a projector.
class PlainStyle : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
};

} // namespace separatrix::app
