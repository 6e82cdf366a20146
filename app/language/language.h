#pragma once

#include <QLocale>

namespace separatrix::app {

/// Russian if the system prefers it to English, else English.
QLocale::Language systemLanguage();
/// Sets the language of all text from now on, Qt's own dialogs included, and the form of numbers with it.
void installLanguage(QLocale::Language language);

} // namespace separatrix::app
