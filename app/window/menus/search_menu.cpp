#include "window/dialogs/search_dialog.h"
#include "window/menus/menus.h"
#include "window/search_edits.h"

namespace separatrix::app {

void Menus::addSearchMenu() {
    QMenu* menu = addMenu(tr("&Search"));
    Playback& playback = session_.playback;
    add(menu, "playOrPause", tr("&Play or pause"), {Qt::Key_P}, [&] { playback.toggle(); });
    add(menu, "stepForward", tr("Step &forward"), {Qt::Key_Greater}, [&] { playback.stepBy(1); });
    add(menu, "stepBack", tr("Step &back"), {Qt::Key_Less, Qt::Key_Comma}, [&] { playback.stepBy(-1); });
    add(menu, "toStart", tr("Back to the s&tart"), {Qt::Key_Home}, [&] { playback.goTo(std::nullopt); });
    add(menu, "toEnd", tr("Skip to the &end"), {Qt::Key_End}, [&] { playback.goTo(finalStep); });
    menu->addSeparator();
    for (const std::optional<SearchKind> choice : searchChoices)
        addSwitch(
            menu, QStringLiteral("search%1").arg(choice ? static_cast<int>(*choice) + 1 : 0),
            SearchEdits::titleOf(choice), {},
            [this, choice] { return document_.setup().search.kind == choice; },
            [this, choice] { SearchEdits::apply(session_, {choice}); });
    menu->addSeparator();
    enableWhen(add(menu, "range", tr("Start, step and e&nd…"), {},
                   [this] { SearchDialog(session_, &window_).exec(); }),
               [this] {
                   return session_.analysis.latest()->search.computed() &&
                          SearchEdits::pinned(session_).kind != SearchKind::Perceptron;
               });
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

} // namespace separatrix::app
