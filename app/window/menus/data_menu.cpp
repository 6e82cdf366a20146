#include "window/dialogs/setup_dialog.h"
#include "window/menus/menus.h"

namespace separatrix::app {

void Menus::addDataMenu() {
    QMenu* menu = addMenu(tr("&Data"));
    add(menu, "setup", tr("Names, &frame and grid…"), {Qt::CTRL | Qt::Key_Comma},
        [this] { SetupDialog(document_, &window_).exec(); });
    const auto standardised = [this] { return document_.setup().metric == Metric::Standardised; };
    addSwitch(menu, "standardise", tr("Standa&rdise axes"), {}, standardised, [=, this] {
        const Metric metric = standardised() ? Metric::Plain : Metric::Standardised;
        document_.edit(tr("Standardise axes"), [&](Draft& draft) { draft.setup.metric = metric; });
    });
}

} // namespace separatrix::app
