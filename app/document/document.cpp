#include "document/document.h"

#include "document/units.h"

namespace separatrix::app {

Document::Document(Contents contents, Origin origin)
    : sheets_(std::make_unique<SheetStack>(Sheet(std::move(contents), std::move(origin)))) {}

Document::~Document() = default;

const PointList& Document::points() const {
    return sheet().draft.points;
}

const Setup& Document::setup() const {
    return sheet().draft.setup;
}

const Presentation& Document::presentation() const {
    return sheet().presentation;
}

const Selection& Document::selection() const {
    return sheet().draft.selection;
}

Contents Document::shown() const {
    return sheet().contents();
}

Contents Document::work() const {
    return sheets_->current().contents();
}

const Origin& Document::origin() const {
    return sheets_->current().origin();
}

void Document::edit(const QString& name, const Edit& change, Repeats repeats) {
    if (!gestureStart_)
        beginGesture();
    updateGesture(change);
    commitGesture(name, repeats);
}

void Document::setPages(const QString& name, Pages pages) {
    cancelGesture();
    Draft before = sheets_->current().draft;
    sheets_->current().draft.pages = std::move(pages);
    if (sheets_->commit(name, std::move(before)))
        Q_EMIT historyChanged();
    Q_EMIT changed();
}

void Document::beginGesture() {
    cancelGesture();
    gestureStart_ = sheet().draft;
}

void Document::updateGesture(const Edit& change) {
    if (!gestureStart_)
        return;
    const Draft before = sheet().draft;
    change(sheet().draft);
    // Only setPages() changes them, so an edit that assigns a whole draft cannot lose the lecture.
    sheet().draft.pages = before.pages;
    announce(before);
}

void Document::commitGesture(const QString& name, Repeats repeats) {
    if (!gestureStart_)
        return;
    Draft before = *std::exchange(gestureStart_, std::nullopt);
    const bool stepped = aside_ ? aside_->commit(name, std::move(before), repeats)
                                : sheets_->commit(name, std::move(before), repeats);
    while (aside_ && aside_->historyBytes() > SheetStack::usualBudget && aside_->forgetAStep(1)) {
    }
    if (stepped)
        Q_EMIT historyChanged();
    Q_EMIT changed();
}

void Document::cancelGesture() {
    if (!gestureStart_)
        return;
    announce(std::exchange(sheet().draft, *std::exchange(gestureStart_, std::nullopt)));
}

void Document::replace(const QString& name, Contents contents, Origin origin, Saved saved) {
    shelveAside();
    sheets_->push(name, Sheet(std::move(contents), std::move(origin), saved));
    announceReplacement();
}

void Document::reset(Contents contents, Origin origin) {
    gestureStart_.reset();
    aside_.reset();
    sheets_ = std::make_unique<SheetStack>(Sheet(std::move(contents), std::move(origin)));
    announceReplacement();
}

void Document::undo() {
    stepHistory(Way::Back);
}

void Document::redo() {
    stepHistory(Way::On);
}

Document::Stepper Document::stepper(Way way) const {
    if (!aside_)
        return Stepper::User;
    const bool back = way == Way::Back;
    const Sheet& user = sheets_->current();
    const auto ofAside = back ? aside_->revisionToUndo() : aside_->revisionToRedo();
    const auto ofUser = back ? user.revisionToUndo() : user.revisionToRedo();
    // Any other step of the user's would change what is not on show.
    if (ofUser && (back ? user.undoChangesPages() : user.redoChangesPages()) &&
        (!ofAside || (ofUser > ofAside) == back))
        return Stepper::User;
    return ofAside ? Stepper::Aside : Stepper::None;
}

void Document::stepHistory(Way way) {
    cancelGesture();
    const Sheet::Id shownBefore = sheet().id();
    const Draft before = sheet().draft;
    if (const Stepper who = stepper(way); who == Stepper::Aside)
        way == Way::Back ? aside_->undo() : aside_->redo();
    else if (who == Stepper::User)
        way == Way::Back ? sheets_->undo() : sheets_->redo();
    if (sheet().id() != shownBefore)
        return announceReplacement();
    announce(before);
    Q_EMIT historyChanged();
}

std::optional<QString> Document::undoName() const {
    return stepper(Way::Back) == Stepper::User ? sheets_->undoName() : sheet().undoName();
}

std::optional<QString> Document::redoName() const {
    return stepper(Way::On) == Stepper::User ? sheets_->redoName() : sheet().redoName();
}

void Document::markSaved(const Origin& origin) {
    sheets_->markSaved(origin);
    Q_EMIT historyChanged();
}

bool Document::isModified() const {
    return sheets_->current().isModified();
}

std::vector<UnsavedSet> Document::unsavedSets() const {
    std::vector<const Sheet*> sheets = sheets_->unsaved();
    // A brush can be held for longer than a recovery copy may be out of date.
    if (aside_ ? gestureStart_ || aside_->hasUnsavedWork() : gestureStart_ && !isModified())
        sheets.push_back(&sheet());
    std::vector<UnsavedSet> sets;
    sets.reserve(sheets.size());
    for (const Sheet* each : sheets)
        sets.push_back({each->id(), each->contents(), each->origin()});
    return sets;
}

void Document::bringBack(Sheet::Id id) {
    shelveAside();
    sheets_->raise(id);
    announceReplacement();
}

void Document::present(const std::function<void(Presentation&)>& change) {
    const Presentation before = presentation();
    const bool wasModified = isModified();
    change(sheet().presentation);
    if (isModified() != wasModified)
        Q_EMIT historyChanged();
    if (before != presentation())
        Q_EMIT changed();
}

void Document::showLayer(LayerId layer, bool visible) {
    present([&](Presentation& presentation) { presentation.show(layer, visible); });
}

void Document::select(Selection selection) {
    const Draft before = sheet().draft;
    sheet().draft.selection = std::move(selection);
    announce(before);
}

std::optional<qsizetype> Document::currentMarker() const {
    return currentMarker_ && *currentMarker_ < setup().markers.size() ? currentMarker_ : std::nullopt;
}

void Document::setCurrentMarker(std::optional<qsizetype> index) {
    currentMarker_ = index;
    Q_EMIT changed();
}

Sheet::Id Document::showAside(Sheet fresh, std::optional<Sheet::Id> resumed) {
    shelveAside();
    aside_ = resumed ? sheets_->take(*resumed) : std::nullopt;
    if (!aside_)
        aside_ = std::move(fresh);
    const Sheet::Id id = aside_->id();
    announceReplacement();
    return id;
}

void Document::leaveAside() {
    if (!aside_)
        return;
    shelveAside();
    announceReplacement();
}

void Document::shelveAside() {
    cancelGesture();
    if (std::optional<Sheet> left = std::exchange(aside_, std::nullopt); left && left->hasUnsavedWork())
        sheets_->shelve(*std::move(left));
}

void Document::restoreAside(const QString& name, const Contents& contents) {
    if (!aside_)
        return;
    edit(name, [&](Draft& draft) { draft = {contents.points, contents.setup}; });
    present([&](Presentation& presentation) { presentation = contents.presentation; });
    aside_->markSaved(aside_->origin());
    Q_EMIT historyChanged();
}

void Document::discard(Sheet::Id id) {
    if (aside_ && aside_->id() == id)
        aside_->markSaved(aside_->origin());
    sheets_->take(id);
    Q_EMIT historyChanged();
}

void Document::announce(const Draft& before) {
    // The layer comes and goes with the test set.
    if (before.setup.test.empty() != setup().test.empty())
        sheet().presentation.show(Overlay::TestPoints, !setup().test.empty());
    if (Parameters& parameters = sheet().presentation.parameters;
        before.setup.metric != setup().metric && !parameters.chosen().empty())
        parameters = carriedOver(parameters, Dataset(spanOf(points()), before.setup.metric),
                                 Dataset(spanOf(points()), setup().metric));
    if (std::exchange(sheet().draft.overflowed, false))
        Q_EMIT limitReached();
    if (!before.points.isSharedWith(points()))
        Q_EMIT pointsChanged();
    if (before.selection != selection())
        Q_EMIT selectionChanged();
    Q_EMIT changed();
}

void Document::announceReplacement() {
    currentMarker_.reset();
    Q_EMIT pointsChanged();
    Q_EMIT selectionChanged();
    Q_EMIT replaced();
    Q_EMIT historyChanged();
    Q_EMIT changed();
}

} // namespace separatrix::app
