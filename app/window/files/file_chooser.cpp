#include "window/files/file_chooser.h"

#include "formats/format.h"
#include "window/widgets/task.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace separatrix::app {
namespace {

QStringList extensionsIn(const QString& filter) {
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    QStringList extensions;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter))
        extensions.append(match.captured(1));
    return extensions;
}

} // namespace

std::optional<QString> FileChooser::askOpenPath(QWidget* parent, const QString& title) {
    const QString path =
        QFileDialog::getOpenFileName(parent, title, preferences_.folder(), openFilters().join(";;"));
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

std::optional<QString> FileChooser::askSavePath(QWidget* parent, const QString& title, const QString& name,
                                                const QStringList& filters) {
    QFileDialog dialog(parent, title, preferences_.folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionsIn(filters.front()).front());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extensionsIn(filter).front()); });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        // "lesson 1.5" has a suffix as far as the dialog can tell, but it names no format.
        const bool unnamed =
            !extensionsIn(filters.join(' ')).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
        if (const QString suffix = QFileInfo(path).suffix();
            unnamed && !suffix.isEmpty() && suffix.front().isLetter()) {
            showError(parent, tr("This cannot be saved as .%1. End the name in one of: %2.")
                                  .arg(suffix, '.' + extensionsIn(filters.join(' ')).join(", .")));
            continue;
        }
        if (unnamed)
            path += '.' + dialog.defaultSuffix();
        const QFileInfo file(path);
        if (holdsMore(file)) {
            showError(parent, tr("%1 holds more than was opened here, and saving over it would lose the "
                                 "rest. Choose another name.")
                                  .arg(file.fileName()));
        } else if (!unnamed || !file.exists() ||
                   ask(parent, tr("%1 already exists.").arg(file.fileName()), {}, {tr("Overwrite")})) {
            preferences_.setFolder(file.absolutePath());
            return path;
        }
    }
    return std::nullopt;
}

bool FileChooser::holdsMore(const QFileInfo& file) const {
    // Restored work was not read here, so its file is not among the protected.
    const Origin& origin = document_.origin();
    const bool unread = !origin.overwritable && file == QFileInfo(origin.path) &&
                        saveFormatOf(origin.path) != Format::Document;
    return file.exists() && (unread || protected_.contains(file.canonicalFilePath()));
}

QString FileChooser::baseName() const {
    const Origin& origin = document_.origin();
    return !origin.path.isEmpty()   ? QFileInfo(origin.path).completeBaseName()
           : origin.title.isEmpty() ? tr("points")
                                    : origin.title;
}

} // namespace separatrix::app
