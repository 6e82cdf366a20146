#include "window/preferences.h"

#include <QFileInfo>

namespace separatrix::app {

bool Preferences::takeFirstStart() {
    if (settings_.value("started").toBool())
        return false;
    settings_.setValue("started", true);
    return true;
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    const QFileInfo file(path);
    QStringList files = recentFiles();
    files.removeAll(file.absoluteFilePath());
    files.prepend(file.absoluteFilePath());
    settings_.setValue("recent", files.mid(0, mostRecent));
    setFolder(file.absolutePath());
}

} // namespace separatrix::app
