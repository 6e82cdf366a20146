#pragma once

#include "document/document.h"
#include "window/preferences.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSet>

namespace separatrix::app {

/// Asks for paths, and keeps the user from writing over a file that holds more than was taken from it.
class FileChooser {
    Q_DECLARE_TR_FUNCTIONS(FileChooser)

public:
    FileChooser(const Document& document, Preferences& preferences)
        : document_(document), preferences_(preferences) {}

    // Each gives nothing if the user cancels.
    std::optional<QString> askOpenPath(QWidget* parent, const QString& title);
    /// The path has an extension that one of `filters` lists.
    std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& name,
                                       const QStringList& filters);

    void protect(const QString& path) { protected_.insert(QFileInfo(path).canonicalFilePath()); }
    /// A name for files made from the open work, with no extension.
    QString baseName() const;

private:
    bool holdsMore(const QFileInfo& file) const;

    const Document& document_;
    Preferences& preferences_;
    QSet<QString> protected_;
};

} // namespace separatrix::app
