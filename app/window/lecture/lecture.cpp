#include "window/lecture/lecture.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace separatrix::app {

Lecture::Lecture(Session& session) : session_(session), document_(session.document) {
    connect(&document_, &Document::historyChanged, this, &Lecture::followPages);
    connect(&document_, &Document::replaced, this, &Lecture::followReplacement);
    connect(&session.analysis, &LiveAnalysis::updated, this, &Lecture::animate);
}

bool Lecture::isChanged() const {
    return showing_ && (document_.isAsideEdited() || triedPresentation());
}

std::optional<Presentation> Lecture::triedPresentation() const {
    const Presentation shown = session_.sweep.atRest();
    Presentation made = preparedPart(showing_->picture().presentation);
    made.figure = shown.figure;
    return preparedPart(shown) != made ? std::optional(shown) : std::nullopt;
}

Contents Lecture::pictureAtRest() const {
    Contents picture = document_.shown();
    Presentation& shown = picture.presentation;
    shown = session_.sweep.atRest();
    if (showing_ && showing_->playsSearch()) {
        const Presentation& own = page().presentation;
        shown.step = own.step;
        shown.stopAtGreen = own.stopAtGreen;
        if (!own.shows(Overlay::Search))
            shown.layers.erase(Overlay::Search);
    }
    return picture;
}

void Lecture::start(const Lesson* lesson, qsizetype index) {
    Pages pages = lesson ? lesson->pagesFor(document_.work()) : document_.pages();
    if (pages.empty())
        return finish();
    lesson_ = lesson;
    pages_ = std::move(pages);
    open(std::min(index, pages_.size() - 1));
}

void Lecture::turn(int pages) {
    if (const qsizetype target = index_ + pages; showing_ && target >= 0 && target < pages_.size())
        open(target);
}

void Lecture::open(qsizetype index) {
    const QScopedValueRollback guard(isTurning_, true);
    if (showing_ && document_.showsAside())
        visits_.back().tried = triedPresentation();
    index_ = index;
    showing_.emplace(page(), document_.work());
    const Contents& picture = showing_->picture();
    // Edits stay with their page, even if it has been reworded, and pass to no other with the same picture.
    const auto isOfThisPage = [&](const Visit& visit) {
        return visit.picture == picture && (visit.page == page() || !pages_.contains(visit.page));
    };
    std::optional<Sheet::Id> resumed;
    Presentation shown = picture.presentation;
    if (const auto found = std::ranges::find_if(std::as_const(visits_), isOfThisPage);
        found != visits_.cend()) {
        const Visit visit = visits_.takeAt(found - visits_.cbegin());
        resumed = visit.sheet;
        shown = visit.tried.value_or(shown);
    }
    const Origin origin{tr("Page %1: %2").arg(index + 1).arg(page().title)};
    visits_.append({page(), picture, document_.showAside(Sheet(picture, origin), resumed)});
    document_.present([&](Presentation& presentation) { presentation = shown; });
    arrive();
}

void Lecture::arrive() {
    session_.playback.pause();
    session_.sweep.stop();
    session_.toolSettings.penMarks.clear();
    document_.setCurrentMarker(page().marker);
    awaitsAnimation_ = page().animation != Animation::None;
    Q_EMIT arrived();
    Q_EMIT changed();
}

void Lecture::animate() {
    const Analysis& analysis = *session_.analysis.latest();
    if (!awaitsAnimation_ || !showing_ || !session_.analysis.isSettled() || !analysis.answered)
        return;
    awaitsAnimation_ = false;
    if (!showing_->playsSearch())
        return session_.sweep.playAndReturn();
    session_.playback.goTo(showing_->firstStep(analysis.search));
    if (document_.presentation().step != finalStep)
        session_.playback.play();
}

void Lecture::putBack() {
    if (!showing_)
        return;
    document_.restoreAside(tr("Put the page back"), showing_->picture());
    arrive();
}

void Lecture::finish() {
    if (!std::exchange(showing_, std::nullopt))
        return;
    lesson_ = nullptr;
    document_.leaveAside();
    QList<Sheet::Id> kept;
    for (const UnsavedSet& set : document_.unsavedSets())
        if (set.id != document_.workId() && std::ranges::count(visits_, set.id, &Visit::sheet) > 0)
            kept.append(set.id);
    visits_.clear();
    Q_EMIT changed();
    if (!kept.empty())
        Q_EMIT editsKept(kept);
}

void Lecture::changePages(const QString& name, Pages pages, std::optional<qsizetype> shown, bool takesEdits) {
    {
        const QScopedValueRollback guard(isTurning_, true);
        document_.setPages(name, std::move(pages));
        if (takesEdits && showing_) {
            document_.present(
                [&](Presentation& presentation) { presentation = showing_->picture().presentation; });
            document_.discard(visits_.back().sheet);
        }
    }
    if (!shown)
        return;
    // Where only the words or the order have changed, the picture stays as the user has it.
    const Pages& now = document_.pages();
    if (takesEdits || !showsOwnPage() || *shown >= now.size() ||
        Showing(now[*shown], document_.work()).picture() != showing_->picture())
        return start(nullptr, *shown);
    pages_ = now;
    index_ = *shown;
    showing_.emplace(page(), document_.work());
    visits_.back().page = page();
    Q_EMIT changed();
}

void Lecture::retranslate() {
    if (lesson_)
        start(lesson_, index_);
}

void Lecture::followPages() {
    if (isTurning_ || !showsOwnPage() || !document_.showsAside() || document_.pages() == pages_)
        return;
    // After an undo or a redo, show the first page that it changed.
    start(nullptr, std::ranges::mismatch(document_.pages(), std::as_const(pages_)).in2 - pages_.cbegin());
}

void Lecture::followReplacement() {
    session_.toolSettings.penMarks.clear();
    if (isTurning_ || !showing_)
        return;
    // The first lesson is about whatever points are open, so it goes on with the new ones.
    const bool goesOn = lesson_ == &lessons().front() && document_.pages().empty() &&
                        std::ranges::count(visits_, document_.workId(), &Visit::sheet) == 0;
    if (!goesOn)
        return finish();
    // Later, since whoever replaced them has yet to finish with them.
    awaitsAnimation_ = false;
    QTimer::singleShot(0, this, [this] {
        if (lesson_ && !document_.showsAside())
            start(lesson_, index_);
    });
}

} // namespace separatrix::app
