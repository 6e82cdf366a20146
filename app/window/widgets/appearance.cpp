#include "window/widgets/appearance.h"

#include "plot/art.h"
#include "window/widgets/plain_style.h"

#include <QApplication>
#include <QScrollArea>
#include <QToolTip>

namespace separatrix::app {
namespace {

constexpr const char* lookProperty = "separatrixLook";

} // namespace

void applyAppearance(const Theme& theme) {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new PlainStyle);
    const bool dark = theme.look == Look::Dark;
    const QColor panel = mixed(theme.paper, theme.positive, 0.012);
    const QColor window = mixed(panel, theme.muted, dark ? 0.07 : 0.055);
    QPalette palette(mixed(theme.paper, theme.muted, dark ? 0.16 : 0.02), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mixed(window, theme.ink, 0.4));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.positive);
    palette.setColor(QPalette::Highlight, theme.positive);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::Mid, mixed(theme.paper, theme.muted, 0.36));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QFont font = QApplication::font();
    font.setPixelSize(13);
    QApplication::setFont(font);
    qApp->setProperty(lookProperty, static_cast<int>(theme.look));
    qApp->setStyleSheet(QStringLiteral(R"(
        QToolBar { border: none; border-bottom: 1px solid palette(mid); spacing: 2px; padding: 2px 4px; }
        QToolButton[flat=true], QToolBar > QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
        QToolButton[flat=true]:hover, QToolBar > QToolButton:hover { background: %1; }
        QToolButton[flat=true]:checked, QToolBar > QToolButton:checked { background: %1; border-color: palette(highlight); }
        QToolButton[flat=true]:focus, QToolBar > QToolButton:focus { border: 1px dashed palette(text); }
        QToolBar > QToolButton::menu-indicator { image: none; }
        QPushButton[role=primary] { background: palette(highlight); color: palette(highlighted-text);
            border: 2px solid transparent; border-radius: 7px; padding: 5px 12px; font-weight: bold; }
        QPushButton[role=primary]:hover { background: %2; }
        QPushButton[role=primary]:focus { border-color: palette(text); }
        QPushButton[role=primary]:disabled { background: palette(mid); }
        QPushButton[role=stage] { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; padding: 5px 3px; }
        QPushButton[role=stage]:hover { background: %1; }
        QPushButton[role=stage]:checked { background: palette(text); color: palette(base); border-color: palette(text); }
        QPushButton[role=stage]:focus { border: 1px dashed palette(highlight); }
        QFrame[role=card] { background: palette(base); border: 1px solid palette(mid); border-radius: 8px; }
        QFrame[role=notice] { background: %1; border: 1px solid palette(highlight); border-radius: 8px; }
        QLabel[role=muted] { color: %3; }
        QLineEdit[invalid=true] { border: 2px solid %4; }
    )")
                            .arg(mixed(theme.paper, theme.positive, dark ? 0.2 : 0.12).name(),
                                 mixed(theme.positive, theme.ink, 0.25).name(), theme.muted.name(),
                                 theme.error.name()));
}

Theme windowTheme() {
    return Theme::of(static_cast<Look>(qApp->property(lookProperty).toInt()));
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "muted");
    return label;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setProperty("flat", true);
    button->setIcon(themedIcon(icon, windowTheme()));
    button->setIconSize({20, 20});
    button->setText(withoutMnemonic(name));
    button->setToolTip("<span>" + name.toHtmlEscaped() + "</span>");
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* textButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* primaryButton(const QString& text) {
    QPushButton* button = textButton(text);
    button->setProperty("role", "primary");
    return button;
}

QWidget* scrolling(QWidget* content) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroll;
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace separatrix::app
