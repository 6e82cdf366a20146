#pragma once

#include "document/samples.h"
#include "formats/reader.h"
#include "window/files/file_chooser.h"
#include "window/widgets/notices.h"

#include <QHash>

namespace separatrix::app {

/// Opening and saving, with the questions that keep work from being lost.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// `notices` gives the window's current ones.
    Files(Document& document, Preferences& preferences, FileChooser& chooser, QWidget& window,
          std::function<Notices&()> notices);

    /// False if the user kept the open work.
    bool startNew();
    void chooseAndOpen();
    /// A file, "-" or "sample:NAME". If it cannot be read, the open work is untouched.
    void open(const QString& source);
    void openSample(const Sample& sample);
    /// Each of these is one undo step, so it asks nothing about unsaved work.
    void openPasted(const QString& text);
    void chooseColumns();
    void loadTestPoints();
    /// Each returns whether the work was saved.
    bool save();
    bool saveAs();
    /// Asks about every unsaved set, and returns whether all may now be dropped.
    bool mayDiscard();

private:
    void postNotes(const QStringList& notes);
    bool saveTo(const QString& path);

    Document& document_;
    Preferences& preferences_;
    FileChooser& chooser_;
    QWidget& window_;
    std::function<Notices&()> notices_;
    /// What the user has agreed to leave out of each file, so that Save does not ask again.
    QHash<QString, QStringList> acceptedLosses_;
    /// How often each file was saved here, by its canonical path.
    QHash<QString, int> saves_;
};

} // namespace separatrix::app
