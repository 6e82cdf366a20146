#include "window/dialogs/help_dialog.h"
#include "window/menus/menus.h"

#include <QMessageBox>

namespace separatrix::app {

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, "help", tr("&Help and shortcuts"), {Qt::Key_F1}, [this] { HelpDialog(&window_).exec(); });
    add(menu, "about", tr("&About Separatrix"), {}, [this] {
        QMessageBox::about(
            &window_, tr("About Separatrix"),
            tr("Separatrix %1\n\nMany lines separate two classes: which one should you trust?\n\n"
               "Free software under the GNU GPL, version 3 or later. It comes with no warranty.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace separatrix::app
