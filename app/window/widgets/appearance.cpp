#include "window/widgets/appearance.h"

#include "plot/marks/art.h"
#include "window/widgets/plain_style.h"

#include <QApplication>
#include <QToolTip>

namespace separatrix::app {
namespace {

constexpr const char* lookProperty = "separatrixLook";

} // namespace

void applyAppearance(const Theme& theme) {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new PlainStyle);
    const bool dark = theme.scheme == ColourScheme::Dark;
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
    qApp->setProperty(lookProperty, static_cast<int>(theme.scheme));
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
        QPushButton[role=stage] { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; padding: 6px 10px; text-align: left; }
        QPushButton[role=stage]:hover { background: %1; }
        QPushButton[role=stage]:checked { background: palette(text); color: palette(base); border-color: palette(text); }
        QPushButton[role=stage]:focus { border: 1px dashed palette(highlight); }
        QPushButton[role=part] { border: none; border-bottom: 2px solid palette(mid); padding: 6px; color: %3; }
        QPushButton[role=part]:hover, QPushButton[role=method]:hover { background: %1; }
        QPushButton[role=part]:checked { border-color: palette(highlight); color: palette(text); font-weight: bold; }
        QPushButton[role=method] { border: 1px solid transparent; border-radius: 4px; padding: 2px; text-align: left; }
        QPushButton[role=method]:checked { font-weight: bold; }
        QPushButton[role=method]:focus, QPushButton[role=part]:focus { border: 1px dashed palette(text); }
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
    return Theme::of(static_cast<ColourScheme>(qApp->property(lookProperty).toInt()));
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

QPushButton* playButton() {
    QPushButton* button = primaryButton({});
    button->setIconSize({18, 18});
    button->setFont(windowTheme().font(15, true));
    button->setFixedSize(128, 40);
    return button;
}

void showPlaying(QPushButton& button, bool playing, const QString& text) {
    if (button.text() == text)
        return;
    button.setText(text);
    button.setIcon(themedIcon(playing ? "pause" : "play", windowTheme()));
}

QLabel* detailLabel() {
    QLabel* label = mutedLabel();
    label->setProperty("detail", true);
    label->setMinimumWidth(1);
    return label;
}

void scalePanel(QWidget& panel, double scale) {
    const auto pixels = [scale](double size) { return QString::number(qRound(size * scale)); };
    const QString sheet = QStringLiteral(R"(
        QWidget { font-size: %1px; }
        QWidget[detail=true] { font-size: %2px; }
        QLabel[heading=true] { font-size: %3px; font-weight: bold; }
        QSlider { min-height: %4px; }
        QSlider::groove { height: %5px; border-radius: 2px; background: palette(mid); }
        QSlider::handle { width: %6px; margin: -%7px 0; border-radius: %8px; background: palette(highlight); }
        QSlider::handle:focus { background: palette(text); }
    )")
                              .arg(pixels(13), pixels(12), pixels(16), pixels(22), pixels(4), pixels(16),
                                   pixels(6), pixels(7.4));
    if (panel.styleSheet() != sheet)
        panel.setStyleSheet(sheet);
}

QScrollArea* scrolling(QWidget* content) {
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
