#include "language/wording.h"
#include "plot/eliding.h"
#include "plot/marks/art.h"
#include "tools/drag.h"
#include "window/menus/menus.h"
#include "window/panels/point_table.h"
#include "window/tool_bar.h"
#include "window/widgets/appearance.h"

namespace separatrix::app {

void Menus::addToolsMenu() {
    QMenu* menu = addMenu(tr("&Tools"));
    for (std::size_t i = 0; i < workspace_.tools().size(); ++i) {
        const Tool& tool = *workspace_.tools()[i];
        QAction* action = addSwitch(
            menu, QStringLiteral("tool%1").arg(i + 1), {}, {tool.info().shortcut},
            [this, i] { return session_.tool == i; }, [this, i] { workspace_.useTool(i); });
        // The first two carry the names and marks of the classes, which can change.
        refreshers_.emplace_back([this, action, &tool] {
            const ToolInfo info = tool.info();
            const Names names = Wording::shown(document_.setup().names);
            const QStringList classes{names.positive, names.negative};
            const QStringList state = classes + QStringList{info.name, info.icon};
            if (action->data() == state)
                return;
            action->setData(state);
            action->setText(
                withoutMnemonic(elidedApart(info.name, classes, QFontMetricsF(action->font()), 110)));
            action->setToolTip(QStringLiteral("<b>%1</b> (%2)<br>%3")
                                   .arg(info.name.toHtmlEscaped(), action->shortcut().toString(), info.hint));
            action->setIcon(themedIcon(info.icon, windowTheme()));
        });
    }
    menu->addSeparator();
    ToolSettings& settings = session_.toolSettings;
    add(menu, "largerBrush", tr("&Larger brush"), {Qt::Key_BracketRight},
        [this] { window_.toolBar().resizeBrush(10); });
    add(menu, "smallerBrush", tr("S&maller brush"), {Qt::Key_BracketLeft},
        [this] { window_.toolBar().resizeBrush(-10); });
    addSwitch(
        menu, "snap", tr("&Snap to grid"), {Qt::Key_G}, [&] { return settings.snap; },
        [&] { settings.snap = !settings.snap; });
    menu->addSeparator();
    add(menu, "addPoint", tr("Type a &point"), {Qt::Key_Insert},
        [this] { static_cast<PointTable&>(workspace_.sidePanel().showPane(Pane::Points)).addPoint(); });
    add(menu, "addMarker", tr("Type a ma&rker"), {Qt::Key_M}, [this] { workspace_.typeMarker(); });
    const auto hasMarkers = [this] { return !document_.setup().markers.empty(); };
    enableWhen(add(menu, "nextMarker", tr("&Next marker"), {Qt::Key_N},
                   [this] {
                       revealMarker(document_, (document_.currentMarker().value_or(-1) + 1) %
                                                   std::max<qsizetype>(1, document_.setup().markers.size()));
                   }),
               hasMarkers);
    enableWhen(add(menu, "clearMarkers", tr("&Delete all markers"), {},
                   [this] {
                       document_.edit(tr("Delete all markers"),
                                      [](Draft& draft) { draft.setup.markers.clear(); });
                   }),
               hasMarkers);
}

} // namespace separatrix::app
