#include "window/menus/menus.h"

namespace separatrix::app {

Menus::Menus(MainWindow& window, Workspace& workspace)
    : window_(window),
      workspace_(workspace),
      session_(window.session()),
      document_(session_.document),
      clipboard_(session_, workspace.notices(), window.files()) {
    addFileMenu();
    addEditMenu();
    addDataMenu();
    addToolsMenu();
    addSamplesMenu();
    addSearchMenu();
    addLayersMenu();
    addMethodsMenu();
    addViewMenu();
    addLectureMenu();
    addHelpMenu();
    // Not at the next picture: a key may come before it, and must find its action enabled.
    connect(&document_, &Document::historyChanged, this, &Menus::refresh);
    connect(&document_, &Document::selectionChanged, this, &Menus::refresh);
    connect(&session_.analysis, &LiveAnalysis::updated, this, &Menus::refresh);
    for (const QAction* title : actions())
        connect(title->menu(), &QMenu::aboutToShow, this, &Menus::refresh);
    refresh();
}

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const Slot& triggered) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    // The shortcut must work while presentation mode hides the menus.
    window_.addAction(action);
    connect(action, &QAction::triggered, this, [this, triggered] {
        triggered();
        refresh();
    });
    return action;
}

QAction* Menus::addSwitch(QMenu* menu, const QString& name, const QString& text,
                          const QList<QKeySequence>& keys, const std::function<bool()>& isOn,
                          const Slot& triggered) {
    QAction* action = add(menu, name, text, keys, triggered);
    action->setCheckable(true);
    refreshers_.emplace_back([action, isOn] { action->setChecked(isOn()); });
    return action;
}

void Menus::enableWhen(QAction* action, const std::function<bool()>& condition) {
    refreshers_.emplace_back([action, condition] { action->setEnabled(condition()); });
}

void Menus::refresh() {
    for (const Slot& refresher : refreshers_)
        refresher();
}

} // namespace separatrix::app
