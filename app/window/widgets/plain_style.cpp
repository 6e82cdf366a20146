#include "window/widgets/plain_style.h"

#include <QPainter>
#include <QStyleOption>
#include <QTableView>

namespace separatrix::app {

void PlainStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    const bool currentCell = element == PE_FrameFocusRect && qobject_cast<const QTableView*>(widget);
    if (!currentCell && element != PE_IndicatorCheckBox && element != PE_IndicatorTabClose &&
        element != PE_FrameLineEdit && element != PE_PanelMenu)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    const QPalette& palette = option->palette;
    const QColor edge =
        palette.color(option->state.testFlag(State_Enabled) ? QPalette::PlaceholderText : QPalette::Mid);
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (currentCell) {
        painter->setPen(QPen(palette.text(), 3));
        painter->drawRect(box.adjusted(1, 1, -1, -1));
    } else if (element == PE_PanelMenu) {
        painter->setPen(palette.color(QPalette::Mid));
        painter->setBrush(palette.button());
        painter->drawRect(box);
    } else if (element == PE_FrameLineEdit) {
        painter->setPen(
            palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Highlight : QPalette::Mid));
        painter->drawRoundedRect(box, 2, 2);
    } else if (element == PE_IndicatorTabClose) {
        painter->setPen(QPen(edge, option->state.testFlag(State_MouseOver) ? 2.2 : 1.4));
        painter->drawLines({QLineF(at(0.3, 0.3), at(0.7, 0.7)), QLineF(at(0.7, 0.3), at(0.3, 0.7))});
    } else {
        const bool on = option->state.testFlag(State_On);
        painter->setPen(on ? palette.color(QPalette::Highlight) : edge);
        painter->setBrush(on ? palette.highlight() : palette.base());
        painter->drawRoundedRect(box, 2.5, 2.5);
        painter->setPen(QPen(palette.highlightedText(), 1.8));
        if (on)
            painter->drawPolyline(QPolygonF{at(0.22, 0.52), at(0.42, 0.72), at(0.78, 0.3)});
    }
    painter->restore();
}

int PlainStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* answer) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace separatrix::app
