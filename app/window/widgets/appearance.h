#pragma once

#include "plot/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace separatrix::app {

/// Dresses every widget of the program to match the plots.
void applyAppearance(const Theme& theme);
/// The theme that applyAppearance() set last.
Theme windowTheme();

// Small widgets that the panels share. A click leaves the keyboard with the plot, where the arrow keys work.

/// A wrapping label that shows its text as typed, whatever it looks like.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QToolButton* iconButton(const QString& icon, const QString& name);
QPushButton* textButton(const QString& text);
/// The one button that a panel is about.
QPushButton* primaryButton(const QString& text);
/// The large button that plays and pauses.
QPushButton* playButton();
void showPlaying(QPushButton& button, bool playing, const QString& text);
/// A muted label in smaller type, for the numbers under a switch.
QLabel* detailLabel();
/// Enlarges the type and the controls of `panel` and all in it.
void scalePanel(QWidget& panel, double scale);
/// `content` at the width it is given, scrolling if it is too tall.
QScrollArea* scrolling(QWidget* content);
/// `text` for a menu or a button, where a single & would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace separatrix::app
