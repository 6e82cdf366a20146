#pragma once

#include "plot/theme.h"

#include <QLocale>
#include <QSettings>

namespace separatrix::app {

/// What is remembered from one start to the next.
class Preferences {
public:
    ColourScheme scheme() const {
        return settings_.value("dark").toBool() ? ColourScheme::Dark : ColourScheme::Light;
    }
    void setScheme(ColourScheme scheme) { settings_.setValue("dark", scheme == ColourScheme::Dark); }
    /// AnyLanguage follows the system.
    QLocale::Language language() const {
        return QLocale::codeToLanguage(settings_.value("language").toString());
    }
    void setLanguage(QLocale::Language language) {
        settings_.setValue("language", QLocale::languageToCode(language));
    }
    /// True only the first time that it is ever called.
    bool takeFirstStart();
    /// Newest first.
    QStringList recentFiles() const { return settings_.value("recent").toStringList(); }
    void addRecentFile(const QString& path);
    QString folder() const { return settings_.value("folder").toString(); }
    void setFolder(const QString& folder) { settings_.setValue("folder", folder); }

private:
    QSettings settings_{"separatrix", "separatrix"};
};

} // namespace separatrix::app
