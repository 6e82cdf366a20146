#include "window/menus/menus.h"

namespace separatrix::app {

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
        [this] { return document_.presentation().freeScales || document_.presentation().withOrigin; },
        [this] {
            // A view with the origin fills the plot too, so asking for equal scales leaves it.
            document_.present([](Presentation& presentation) {
                const bool filled = std::exchange(presentation.withOrigin, false) || presentation.freeScales;
                presentation.freeScales = !filled;
            });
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
    add(menu, "nextPage", tr("Ne&xt page"), {Qt::Key_PageDown}, [this] { workspace_.turnPage(1); });
    add(menu, "previousPage", tr("P&revious page"), {Qt::Key_PageUp}, [this] { workspace_.turnPage(-1); });
    menu->addSeparator();
    addPreferenceItems(menu);
}

void Menus::addPreferenceItems(QMenu* menu) {
    Preferences& preferences = window_.preferences();
    const auto dark = [scheme = preferences.scheme()] { return scheme == ColourScheme::Dark; };
    addSwitch(menu, "dark", tr("&Dark theme"), {}, dark, [this, dark] {
        window_.preferences().setScheme(dark() ? ColourScheme::Light : ColourScheme::Dark);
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

} // namespace separatrix::app
