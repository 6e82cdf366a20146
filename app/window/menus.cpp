#include "window/menus.h"

#include "plot/art.h"
#include "tools/drag.h"
#include "tools/selection_edits.h"
#include "window/appearance.h"
#include "window/dialogs/generator_dialog.h"
#include "window/dialogs/help_dialog.h"
#include "window/dialogs/search_dialog.h"
#include "window/dialogs/setup_dialog.h"
#include "window/panels/point_table.h"
#include "window/search_edits.h"
#include "window/stages.h"
#include "window/tool_bar.h"

#include <QMessageBox>

namespace separatrix::app {

Menus::Menus(MainWindow& window, Workspace& workspace)
    : window_(window),
      workspace_(workspace),
      session_(window.session()),
      document_(session_.document),
      clipboard_(session_, workspace.notices()) {
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addSamplesMenu();
    addSearchMenu();
    addLayersMenu();
    addViewMenu();
    addHelpMenu();
    // Not at the next picture: a key may come before it, and must find its action enabled.
    connect(&document_, &Document::historyChanged, this, &Menus::refresh);
    connect(&document_, &Document::selectionChanged, this, &Menus::refresh);
    connect(&workspace.plot(), &PlotView::refreshed, this, &Menus::refresh);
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

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    Files& files = window_.files();
    add(menu, "new", tr("&New"), {QKeySequence::New}, [this, &files] {
        if (!files.startNew())
            return;
        workspace_.useTool(0);
        workspace_.caption().showHint({});
    });
    add(menu, "open", tr("&Open…"), {QKeySequence::Open}, [&] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        for (const QString& path : window_.preferences().recentFiles())
            recent->addAction(withoutMnemonic(path), [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {QKeySequence::Save}, [&] { files.save(); });
    add(menu, "saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}, [this] { window_.showExport(); });
    add(menu, "exportLesson", tr("Export the &lesson as slides…"), {},
        [this] { window_.showExport(Subject::Lesson); });
    add(menu, "classifyFile", tr("&Classify a file…"), {}, [this] { window_.resultFiles().classifyFile(); });
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W}, [this] { window_.close(); });
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    QAction* undo =
        add(menu, "undo", {}, QKeySequence::keyBindings(QKeySequence::Undo), [this] { document_.undo(); });
    QAction* redo = add(menu, "redo", {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { document_.redo(); });
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    refreshers_.emplace_back([this, undo, redo] {
        for (const auto& [action, step] :
             {std::pair(undo, document_.undoName()), std::pair(redo, document_.redoName())}) {
            action->setEnabled(step.has_value());
            action->setText(step ? action->iconText() + ": " + *step : action->iconText());
        }
    });
    menu->addSeparator();
    const auto hasSelection = [this] { return !document_.selection().empty(); };
    enableWhen(add(menu, "cut", tr("Cu&t"), {QKeySequence::Cut},
                   [this] {
                       if (clipboard_.copyForSpreadsheet())
                           SelectionEdits(session_.toolContext()).remove();
                   }),
               hasSelection);
    add(menu, "copy", tr("&Copy"), {QKeySequence::Copy}, [this] { clipboard_.copyForSpreadsheet(); });
    add(menu, "paste", tr("&Paste"), {QKeySequence::Paste}, [this] { clipboard_.paste(); });
    add(menu, "copyNumpy", tr("Copy as &NumPy arrays"), {}, [this] { clipboard_.copyForNumpy(); });
    add(menu, "copyPlot", tr("Copy the p&lot"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { window_.copyPlot(); });
    for (const auto& [title, notation] : {std::pair(tr("Copy an e&quation"), Notation::Text),
                                          std::pair(tr("Copy an equation as LaTe&X"), Notation::Latex)}) {
        QMenu* lines = menu->addMenu(title);
        lines->setObjectName(notation == Notation::Text ? "equations" : "latexEquations");
        connect(lines, &QMenu::aboutToShow, this,
                [this, lines, notation = notation] { clipboard_.listEquations(*lines, notation); });
    }
    menu->addSeparator();
    addSelectionItems(menu);
    menu->addSeparator();
    add(menu, "setup", tr("Names, &frame and grid…"), {Qt::CTRL | Qt::Key_Comma},
        [this] { SetupDialog(document_, &window_).exec(); });
    const auto standardised = [this] { return document_.setup().metric == Metric::Standardised; };
    addSwitch(menu, "standardise", tr("Standa&rdise axes"), {}, standardised, [=, this] {
        const Metric metric = standardised() ? Metric::Plain : Metric::Standardised;
        document_.edit(tr("Standardise axes"), [&](Draft& draft) { draft.setup.metric = metric; });
    });
}

void Menus::addSelectionItems(QMenu* menu) {
    const auto edits = [this] { return SelectionEdits(session_.toolContext()); };
    add(menu, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [=] { edits().selectAll(); });
    for (QAction* action :
         {add(menu, "duplicate", tr("D&uplicate"), {Qt::CTRL | Qt::Key_D},
              [=, this] { edits().duplicate(workspace_.plot().mapping().pixel()); }),
          add(menu, "swapClass", tr("C&hange class"), {Qt::Key_X}, [=] { edits().swapClass(); }),
          add(menu, "toGrid", tr("Move to the &grid"), {}, [=] { edits().snapToGrid(); })})
        enableWhen(action, [this] { return !document_.selection().empty(); });
    enableWhen(add(menu, "delete", tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace},
                   [=, this] {
                       if (!document_.selection().empty())
                           edits().remove();
                       else if (const std::optional<qsizetype> marker = document_.currentMarker())
                           removeTarget(document_, {Target::Kind::Marker, *marker});
                   }),
               [this] { return !document_.selection().empty() || document_.currentMarker(); });
}

void Menus::addToolsMenu() {
    QMenu* menu = addMenu(tr("&Tools"));
    for (std::size_t i = 0; i < workspace_.tools().size(); ++i) {
        const Tool& tool = *workspace_.tools()[i];
        QAction* action = addSwitch(
            menu, QStringLiteral("tool%1").arg(i + 1), {}, {tool.info().shortcut},
            [this, i] { return session_.tool == i; }, [this, i] { workspace_.useTool(i); });
        // The first two carry the names and marks of the classes, which can change.
        refreshers_.emplace_back([action, &tool] {
            const ToolInfo info = tool.info();
            if (action->data() == info.name + info.icon)
                return;
            action->setData(info.name + info.icon);
            action->setText(
                withoutMnemonic(QFontMetrics(action->font()).elidedText(info.name, Qt::ElideRight, 110)));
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

void Menus::addSearchMenu() {
    QMenu* menu = addMenu(tr("&Search"));
    Playback& playback = session_.playback;
    add(menu, "playOrPause", tr("&Play or pause"), {Qt::Key_P}, [&] { playback.toggle(); });
    add(menu, "stepForward", tr("Step &forward"), {Qt::Key_Period}, [&] { playback.stepBy(1); });
    add(menu, "stepBack", tr("Step &back"), {Qt::Key_Comma}, [&] { playback.stepBy(-1); });
    add(menu, "toStart", tr("Back to the s&tart"), {Qt::Key_Home}, [&] { playback.goTo(std::nullopt); });
    add(menu, "toEnd", tr("Skip to the &end"), {Qt::Key_End}, [&] { playback.goTo(finalStep); });
    menu->addSeparator();
    for (const std::optional<SearchKind> choice : searchChoices)
        addSwitch(
            menu, QStringLiteral("search%1").arg(choice ? static_cast<int>(*choice) + 1 : 0),
            SearchEdits::titleOf(choice), {},
            [this, choice] {
                return document_.staging().search.value_or(document_.setup().search).kind == choice;
            },
            [this, choice] { SearchEdits::apply(session_, {choice}); });
    menu->addSeparator();
    enableWhen(add(menu, "range", tr("Start, step and e&nd…"), {},
                   [this] { SearchDialog(session_, &window_).exec(); }),
               [this] { return SearchEdits::pinned(session_).kind != SearchKind::Perceptron; });
    addSwitch(
        menu, "stopsAtGreen", tr("Stop at &green"), {},
        [this] { return document_.presentation().stopAtGreen; },
        [this] {
            document_.present(
                [](Presentation& presentation) { presentation.stopAtGreen = !presentation.stopAtGreen; });
        });
    QMenu* speeds = menu->addMenu(tr("&Speed"));
    for (const double speed : playbackSpeeds)
        addSwitch(
            speeds, {}, Wording::number(speed) + "×", {},
            [&playback, speed] { return playback.speed() == speed; },
            [this, speed] {
                session_.playback.setSpeed(speed);
                workspace_.plot().scheduleRefresh();
            });
}

void Menus::addLayersMenu() {
    QMenu* menu = addMenu(tr("&Layers"));
    for (std::size_t i = 0; i < stages().size(); ++i)
        addSwitch(
            menu, QStringLiteral("enterStage%1").arg(i + 1), stages()[i].title(),
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i)},
            [this, i] { return stageOf(document_.presentation()) == i; },
            [this, i] { enterStage(session_, i); });
    menu->addSeparator();
    for (const LayerInfo& info : layerInfos()) {
        const auto isOn = [this, &info] { return document_.presentation().layers.contains(info.id); };
        addSwitch(menu, QString("show-") + info.name, info.title(), {}, isOn,
                  [this, &info, isOn] { document_.showLayer(info.id, !isOn()); });
    }
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    PlotView& plot = workspace_.plot();
    add(menu, "zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
        [&] { plot.zoom(1 / 1.5); });
    add(menu, "zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut}, [&] { plot.zoom(1.5); });
    QMenu* pan = menu->addMenu(tr("P&an"));
    for (const auto& [title, key, way] : {std::tuple(tr("Left"), Qt::Key_Left, Point{-1, 0}),
                                          {tr("Right"), Qt::Key_Right, {1, 0}},
                                          {tr("Up"), Qt::Key_Up, {0, 1}},
                                          {tr("Down"), Qt::Key_Down, {0, -1}}})
        add(pan, {}, title, {Qt::ALT | key}, [&plot, way = way] { plot.pan(way * 60); });
    add(menu, "fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0, Qt::Key_0}, [this] { workspace_.fit(); });
    addSwitch(
        menu, "freeScales", tr("Str&etch to fill the plot"), {},
        [this] { return document_.presentation().freeScales; },
        [this] {
            document_.present(
                [](Presentation& presentation) { presentation.freeScales = !presentation.freeScales; });
        });
    add(menu, "sliver", tr("Zoom to the &sliver"), {}, [this] { workspace_.zoomToSliver(); });
    menu->addSeparator();
    SidePanel& side = workspace_.sidePanel();
    addSwitch(
        menu, "sidePanelShown", tr("Side pa&nel"), {Qt::Key_F9}, [&] { return !side.isHidden(); },
        [&] { side.toggle(); });
    for (const auto& [name, title, key, pane] :
         {std::tuple("pointsPane", tr("&Table of points"), Qt::Key_F6, Pane::Points),
          {"comparePane", tr("&Compare methods"), Qt::Key_F7, Pane::Compare},
          {"weightsPane", tr("&Weight space"), Qt::Key_F8, Pane::Weights}})
        addSwitch(
            menu, name, title, {key}, [&side, pane = pane] { return side.showsPane(pane); },
            [&side, pane = pane] { side.togglePane(pane); });
    menu->addSeparator();
    addSwitch(
        menu, "present", tr("&Presentation mode"), {Qt::Key_F5, Qt::Key_F11},
        [this] { return workspace_.isPresenting(); },
        [this] { window_.setPresenting(!workspace_.isPresenting()); });
    add(menu, "nextPage", tr("Ne&xt page or stage"), {Qt::Key_PageDown}, [this] { workspace_.turnPage(1); });
    add(menu, "previousPage", tr("P&revious page or stage"), {Qt::Key_PageUp},
        [this] { workspace_.turnPage(-1); });
    menu->addSeparator();
    addPreferenceItems(menu);
}

void Menus::addPreferenceItems(QMenu* menu) {
    Preferences& preferences = window_.preferences();
    const auto dark = [look = preferences.look()] { return look == Look::Dark; };
    addSwitch(menu, "dark", tr("&Dark theme"), {}, dark, [this, dark] {
        window_.preferences().setLook(dark() ? Look::Light : Look::Dark);
        window_.applyPreferencesSoon();
    });
    QMenu* languages = menu->addMenu(tr("&Language"));
    // Each language is named in itself, so that it can be found from the other.
    for (const auto& [name, title, language] :
         {std::tuple("systemLanguage", tr("As the system"), QLocale::AnyLanguage),
          {"english", "English", QLocale::English},
          {"russian", "Русский", QLocale::Russian}})
        addSwitch(
            languages, name, title, {}, [on = preferences.language() == language] { return on; },
            [this, language = language] {
                window_.preferences().setLanguage(language);
                window_.applyPreferencesSoon();
            });
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    LessonPanel& lesson = workspace_.lesson();
    addSwitch(
        menu, "startLesson", tr("&Lesson"), {Qt::CTRL | Qt::Key_L}, [&] { return lesson.page().has_value(); },
        [&] {
            if (lesson.page())
                lesson.finish();
            else
                lesson.open(0);
        });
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
