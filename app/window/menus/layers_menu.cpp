#include "window/menus/menus.h"
#include "window/stages.h"

namespace separatrix::app {

void Menus::addLayerSwitch(QMenu* menu, LayerId layer) {
    const auto isOn = [this, layer] { return document_.presentation().shows(layer); };
    addSwitch(menu, "show-" + layerName(layer), layerTitle(layer), {}, isOn, [this, layer, isOn] {
        document_.showLayer(layer, !isOn());
    })->setToolTip("<span>" + layerMeaning(layer) + "</span>");
}

void Menus::addLayersMenu() {
    QMenu* menu = addMenu(tr("&Layers"));
    menu->setToolTipsVisible(true);
    for (std::size_t i = 0; i < stages().size(); ++i)
        addSwitch(
            menu, QStringLiteral("enterStage%1").arg(i + 1), stages()[i].title(),
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i)},
            [this, i] { return stageOf(document_.presentation()) == i; },
            [this, i] { enterStage(session_, i); });
    menu->addSeparator();
    for (const LayerId layer : allLayers())
        if (std::holds_alternative<Overlay>(layer))
            addLayerSwitch(menu, layer);
    menu->addSeparator();
    const auto allowMore = [this](int more) {
        if (const Outcome<Allowance>& now = session_.analysis.latest()->allowance)
            document_.present([&](Presentation& presentation) {
                presentation.allowed = std::max(now->fewest.errors + 1, now->allowed + 1 + more) - 1;
            });
    };
    const auto isKnown = [this] { return static_cast<bool>(session_.analysis.latest()->allowance); };
    enableWhen(add(menu, "allowMore", tr("Allow one error &more"), {Qt::Key_Plus, Qt::Key_Equal},
                   [=] { allowMore(1); }),
               isKnown);
    enableWhen(add(menu, "allowFewer", tr("Allow one error &fewer"), {Qt::Key_Minus}, [=] { allowMore(-1); }),
               isKnown);
    enableWhen(
        add(menu, "allowUsual", tr("Allow the &usual errors"), {},
            [this] { document_.present([](Presentation& presentation) { presentation.allowed.reset(); }); }),
        [this] { return document_.presentation().allowed.has_value(); });
}

void Menus::addMethodsMenu() {
    QMenu* menu = addMenu(tr("&Methods"));
    menu->setToolTipsVisible(true);
    add(menu, "methodList", tr("&List with errors and sliders"), {Qt::CTRL | Qt::Key_M},
        [this] { workspace_.sidePanel().showPart(LayerPanel::Part::Methods); });
    QMenu* choices = menu->addMenu(tr("&Choose"));
    enableWhen(
        add(menu, "sweep", tr("&Sweep its parameter"), {Qt::Key_W}, [this] { session_.sweep.toggle(); }),
        [this] { return document_.presentation().sweptParameter().has_value(); });
    enableWhen(
        add(menu, "resetParameters", tr("&Reset all parameters"), {},
            [this] { document_.present([](Presentation& presentation) { presentation.parameters = {}; }); }),
        [this] { return !document_.presentation().parameters.chosen().empty(); });
    menu->addSeparator();
    for (const MethodStyle& style : methodStyles()) {
        const Method method = style.method;
        addLayerSwitch(menu, method);
        addSwitch(
            choices, "choose-" + QString::fromUtf8(nameOf(method)), style.title(), {},
            [this, method] { return document_.presentation().chosen == method; },
            [this, method] {
                document_.present([&](Presentation& presentation) { presentation.choose(method); });
            });
    }
}

} // namespace separatrix::app
