#include "window/menus/menus.h"
#include "window/stages.h"

namespace separatrix::app {

void Menus::addLayersMenu() {
    QMenu* menu = addMenu(tr("&Layers"));
    for (std::size_t i = 0; i < stages().size(); ++i)
        addSwitch(
            menu, QStringLiteral("enterStage%1").arg(i + 1), stages()[i].title(),
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i)},
            [this, i] { return stageOf(document_.presentation()) == i; },
            [this, i] { enterStage(session_, i); });
    menu->addSeparator();
    for (const LayerId layer : allLayers()) {
        const auto isOn = [this, layer] { return document_.presentation().shows(layer); };
        addSwitch(menu, "show-" + layerName(layer), layerTitle(layer), {}, isOn,
                  [this, layer, isOn] { document_.showLayer(layer, !isOn()); });
    }
}

} // namespace separatrix::app
