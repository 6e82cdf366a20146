#pragma once

#include "window/clipboard.h"
#include "window/main_window.h"

#include <QMenuBar>

namespace separatrix::app {

/// Every action of the window, in its menu and with its shortcut.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(MainWindow& window, Workspace& workspace);

private:
    using Slot = std::function<void()>;

    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const Slot& triggered);
    /// An action whose tick shows `isOn`.
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<bool()>& isOn, const Slot& triggered);
    void enableWhen(QAction* action, const std::function<bool()>& condition);
    void refresh();

    void addFileMenu();
    void addEditMenu();
    void addSelectionItems(QMenu* menu);
    void addDataMenu();
    void addToolsMenu();
    void addSamplesMenu();
    void addSearchMenu();
    void addLayerSwitch(QMenu* menu, LayerId layer);
    void addLayersMenu();
    void addMethodsMenu();
    void addViewMenu();
    void addPreferenceItems(QMenu* menu);
    void addLectureMenu();
    void addPageItems(QMenu* menu);
    void addHelpMenu();

    MainWindow& window_;
    Workspace& workspace_;
    Session& session_;
    Document& document_;
    Clipboard clipboard_;
    std::vector<Slot> refreshers_;
};

} // namespace separatrix::app
