#include "window/search_edits.h"

#include "language/wording.h"

namespace separatrix::app {

QString SearchEdits::titleOf(std::optional<SearchKind> choice) {
    return choice ? Wording::search(*choice) : tr("Automatic");
}

void SearchEdits::apply(Session& session, const SearchSettings& settings) {
    Document& document = session.document;
    session.playback.pause();
    document.edit(tr("Change the search"), [&](Draft& draft) { draft.setup.search = settings; });
    if (document.presentation().step != finalStep)
        document.present([](Presentation& presentation) { presentation.step.reset(); });
}

SearchSettings SearchEdits::pinned(const Session& session) {
    SearchSettings settings = session.document.setup().search;
    const Outcome<Search>& search = session.analysis.latest()->search;
    if (!settings.kind)
        settings.kind = search ? search->plan.kind : SearchKind::Slope;
    return settings;
}

} // namespace separatrix::app
