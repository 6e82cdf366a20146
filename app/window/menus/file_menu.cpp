#include "window/menus/menus.h"
#include "window/widgets/appearance.h"

namespace separatrix::app {

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    Files& files = window_.files();
    add(menu, "new", tr("&New"), {QKeySequence::New}, [this, &files] {
        if (!files.startNew())
            return;
        workspace_.useTool(0);
        workspace_.caption().showHint({});
    });
    add(menu, "open", tr("&Open…"), {QKeySequence::Open}, [&] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        for (const QString& path : window_.preferences().recentFiles())
            recent->addAction(withoutMnemonic(path), [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {QKeySequence::Save}, [&] { files.save(); });
    add(menu, "saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}, [this] { window_.showExport(); });
    add(menu, "classifyFile", tr("&Classify a file…"), {}, [this] { window_.resultFiles().classifyFile(); });
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W}, [this] { window_.close(); });
}

} // namespace separatrix::app
