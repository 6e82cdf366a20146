#include "document/samples.h"
#include "window/dialogs/generator_dialog.h"
#include "window/menus/menus.h"

namespace separatrix::app {

void Menus::addSamplesMenu() {
    QMenu* menu = addMenu(tr("S&amples"));
    menu->setObjectName("samples");
    menu->setToolTipsVisible(true);
    for (const Sample& sample : samples()) {
        add(menu, sample.name, sample.title(), {}, [this, &sample] {
            window_.files().openSample(sample);
            workspace_.caption().showHint(sample.lesson());
        })->setToolTip(sample.lesson());
    }
    menu->addSeparator();
    add(menu, "generate", tr("&Generate…"), {Qt::CTRL | Qt::Key_G},
        [this] { GeneratorDialog(document_, &window_).exec(); });
}

} // namespace separatrix::app
