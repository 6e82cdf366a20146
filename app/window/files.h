#pragma once

#include "document/document.h"
#include "document/samples.h"
#include "export/export.h"
#include "formats/reader.h"
#include "window/notices.h"
#include "window/preferences.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSet>

namespace separatrix::app {

/// Opening, saving and exporting, with the questions that keep work and files from being lost.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// `notices` gives the window's current ones.
    Files(Document& document, Preferences& preferences, QWidget& window, std::function<Notices&()> notices);

    /// False if the user kept the open work.
    bool startNew();
    void chooseAndOpen();
    /// A file, "-" or "sample:NAME". If it cannot be read, the open work is untouched.
    void open(const QString& source);
    void openSample(const Sample& sample);
    /// Each returns whether the work was saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved work, and returns whether it may now be dropped.
    bool mayDiscard();

    /// Asks where to, and returns whether the export was written.
    bool exportFile(const ExportSpec& spec, QWidget* parent);
    void classifyFile();

private:
    /// Runs `read` as a task once `input` is set, asking what a comma means if the file does not show it.
    bool runReading(const QString& source, std::optional<Input>& input,
                    const std::function<void(const Progress&)>& read);
    std::optional<Opened> read(const QString& source);
    bool saveTo(const QString& path);
    /// Nothing if the user cancels. The path has an extension that one of `filters` lists.
    std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& name,
                                       const QStringList& filters);
    std::optional<QString> askOpenPath(const QString& title);
    bool holdsMore(const QFileInfo& file) const;
    QString baseName() const;

    Document& document_;
    Preferences& preferences_;
    QWidget& window_;
    std::function<Notices&()> notices_;
    /// Files that hold more than was taken from them, by canonical path.
    QSet<QString> protected_;
    /// What the user has agreed to leave out of each file, so that Save does not ask again.
    QHash<QString, QStringList> acceptedLosses_;
    /// When each file was last read or written here.
    QHash<QString, QDateTime> seen_;
};

} // namespace separatrix::app
