#include "window/tool_bar.h"

#include "language/wording.h"
#include "plot/eliding.h"
#include "plot/marks/art.h"
#include "tools/brushes.h"
#include "window/widgets/appearance.h"

#include <QComboBox>

namespace separatrix::app {

ToolBar::ToolBar(Session& session, Workspace& workspace, const QMenuBar& menus) {
    setWindowTitle(tr("Tools"));
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setIconSize({24, 24});
    const auto addButton = [&](QAction* action, const QString& icon, bool withText) {
        if (!icon.isEmpty()) {
            action->setIcon(themedIcon(icon, windowTheme()));
            action->setIconVisibleInMenu(false);
        }
        addAction(action);
        auto* button = static_cast<QToolButton*>(widgetForAction(action));
        button->setObjectName(icon.isEmpty() ? action->objectName() + "Button" : icon + "Button");
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setPopupMode(QToolButton::InstantPopup);
    };
    const auto named = [&](const QString& name) { return menus.findChild<QAction*>(name); };
    constexpr std::size_t toolsWithText = 3;
    for (std::size_t i = 0; i < workspace.tools().size(); ++i) {
        if (workspace.tools()[i]->info().forLectures)
            continue;
        if (i == toolsWithText)
            addSeparator();
        addButton(named(QStringLiteral("tool%1").arg(i + 1)), {}, i < toolsWithText);
    }
    addBrushOptions(session, workspace);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    for (const char* name : {"undo", "redo", "fit"})
        addButton(named(name), name, false);
    addSeparator();
    auto* samples = new QAction(tr("Samples"), this);
    samples->setMenu(menus.findChild<QMenu*>("samples"));
    addButton(samples, "samples", true);
    addButton(named("startLesson"), "lesson", true);
    addButton(named("export"), "export", true);
}

void ToolBar::addBrushOptions(Session& session, Workspace& workspace) {
    ToolSettings& settings = session.toolSettings;
    radius_->setObjectName("brushRadius");
    radius_->setAccessibleName(tr("Brush radius"));
    radius_->setToolTip(radius_->accessibleName());
    radius_->setFocusPolicy(Qt::TabFocus);
    radius_->setRange(5, 200);
    radius_->setFixedWidth(100);
    radius_->setValue(qRound(settings.brushRadius));
    connect(radius_, &QSlider::valueChanged, this, [&](int radius) {
        settings.brushRadius = radius;
        workspace.plot().scheduleRefresh();
    });
    auto* sprayed = new QComboBox;
    sprayed->setObjectName("sprayedClass");
    sprayed->setAccessibleName(tr("Class to spray"));
    sprayed->setToolTip(sprayed->accessibleName());
    sprayed->setFocusPolicy(Qt::TabFocus);
    sprayed->addItems({{}, {}});
    sprayed->setFixedWidth(110);
    connect(sprayed, &QComboBox::activated, this,
            [&](int index) { settings.sprayed = index == 0 ? Label::Positive : Label::Negative; });

    const auto refresh = [&session, &workspace, sprayed, radiusAction = addWidget(radius_),
                          classAction = addWidget(sprayed)] {
        const Tool& tool = *workspace.tools().at(session.tool);
        radiusAction->setVisible(tool.info().isBrush);
        classAction->setVisible(dynamic_cast<const SprayBrush*>(&tool) != nullptr);
        if (!classAction->isVisible())
            return;
        const Names names = Wording::shown(session.document.setup().names);
        const QStringList classes{names.positive, names.negative};
        constexpr int arrowWidth = 32;
        for (int i = 0; i < classes.size(); ++i)
            sprayed->setItemText(i, elidedApart(classes[i], classes, QFontMetricsF(sprayed->font()),
                                                sprayed->width() - arrowWidth));
        sprayed->setCurrentIndex(session.toolSettings.sprayed == Label::Positive ? 0 : 1);
    };
    connect(&session.analysis, &LiveAnalysis::updated, this, refresh);
    refresh();
}

} // namespace separatrix::app
