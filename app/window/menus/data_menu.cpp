#include "document/test_set.h"
#include "window/dialogs/hold_out_dialog.h"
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
    add(menu, "chooseColumns", tr("Choose &columns…"), {}, [this] { window_.files().chooseColumns(); });
    add(menu, "swapClasses", tr("S&wap which class is +1"), {}, [this] {
        document_.edit(tr("Swap which class is +1"),
                       [](Draft& draft) { swapClasses(draft.points, draft.setup); });
    });

    menu->addSeparator();
    const auto hasTest = [this] { return !document_.setup().test.empty(); };
    enableWhen(add(menu, "holdOut", tr("&Hold out test points…"), {},
                   [this] { HoldOutDialog(document_, &window_).exec(); }),
               [=, this] { return !document_.points().empty() || hasTest(); });
    add(menu, "loadTest", tr("&Load test points…"), {}, [this] { window_.files().loadTestPoints(); });
    enableWhen(add(menu, "markTest", tr("&Make the selection test points"), {},
                   [this] {
                       document_.edit(tr("Make test points"), moveSelectionToTest);
                       document_.showLayer(Overlay::TestPoints, true);
                   }),
               [this] { return !document_.selection().empty(); });
    enableWhen(add(menu, "clearTest", tr("Return test points to &training"), {},
                   [this] { document_.edit(tr("Return test points to training"), returnTestPoints); }),
               hasTest);
}

} // namespace separatrix::app
