#include "document/document.h"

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
    Contents contents{points(), setup(), presentation()};
    if (staging_.search)
        contents.setup.search = *staging_.search;
    if (staging_.marker)
        contents.setup.markers.append(*staging_.marker);
    return contents;
}

Contents Document::work() const {
    return userSheets().current().contents();
}

const Origin& Document::origin() const {
    return userSheets().current().origin();
}

void Document::edit(const QString& name, const Edit& change, Repeats repeats) {
    if (!gestureStart_)
        beginGesture();
    const Draft before = sheet().draft;
    change(sheet().draft);
    announce(before);
    commitGesture(name, repeats);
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
    announce(before);
}

void Document::commitGesture(const QString& name, Repeats repeats) {
    if (!gestureStart_)
        return;
    stagingBeforeGesture_.reset();
    if (sheets_->commit(name, *std::exchange(gestureStart_, std::nullopt), repeats))
        Q_EMIT historyChanged();
    Q_EMIT changed();
}

void Document::cancelGesture() {
    if (!gestureStart_)
        return;
    staging_ = std::exchange(stagingBeforeGesture_, std::nullopt).value_or(staging_);
    announce(std::exchange(sheet().draft, *std::exchange(gestureStart_, std::nullopt)));
}

void Document::replace(const QString& name, Contents contents, Origin origin, Saved saved) {
    endExample();
    cancelGesture();
    sheets_->push(name, Sheet(std::move(contents), std::move(origin), saved));
    announceReplacement();
}

void Document::reset(Contents contents, Origin origin) {
    gestureStart_.reset();
    shelved_.reset();
    sheets_ = std::make_unique<SheetStack>(Sheet(std::move(contents), std::move(origin)));
    announceReplacement();
}

void Document::undo() {
    stepHistory(&SheetStack::undo);
}

void Document::redo() {
    stepHistory(&SheetStack::redo);
}

void Document::stepHistory(void (SheetStack::*step)()) {
    cancelGesture();
    const Sheet::Id shownBefore = sheet().id();
    const Draft before = sheet().draft;
    std::invoke(step, *sheets_);
    if (sheet().id() != shownBefore)
        return announceReplacement();
    Q_EMIT historyChanged();
    announce(before);
}

std::optional<QString> Document::undoName() const {
    return sheets_->undoName();
}

std::optional<QString> Document::redoName() const {
    return sheets_->redoName();
}

void Document::markSaved(const Origin& origin) {
    userSheets().markSaved(origin);
    Q_EMIT historyChanged();
}

bool Document::isModified() const {
    return userSheets().current().isModified();
}

std::vector<UnsavedSet> Document::unsavedSets() const {
    std::vector<const Sheet*> sheets = userSheets().unsaved();
    // A brush can be held for longer than a recovery copy may be out of date.
    if (gestureStart_ && !showsExample() && !isModified())
        sheets.push_back(&sheet());
    std::vector<UnsavedSet> sets;
    sets.reserve(sheets.size());
    for (const Sheet* each : sheets)
        sets.push_back({each->id(), each->contents(), each->origin()});
    return sets;
}

void Document::bringBack(Sheet::Id id) {
    endExample();
    cancelGesture();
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
    const qsizetype count = setup().markers.size() + (staging_.marker ? 1 : 0);
    return currentMarker_ && *currentMarker_ < count ? currentMarker_ : std::nullopt;
}

void Document::setCurrentMarker(std::optional<qsizetype> index) {
    currentMarker_ = index;
    Q_EMIT changed();
}

void Document::borrowPresentation() {
    if (!sheet().own)
        sheet().own = presentation();
}

void Document::returnPresentation() {
    sheet().takeBackPresentation();
    Q_EMIT changed();
}

void Document::stage(const Staging& staging) {
    staging_ = staging;
    stagingBeforeGesture_.reset();
    Q_EMIT changed();
}

void Document::unstageInGesture(const Staging& rest) {
    if (!stagingBeforeGesture_)
        stagingBeforeGesture_ = staging_;
    staging_ = rest;
}

void Document::beginExample(Contents example) {
    endExample();
    cancelGesture();
    shelved_ = std::exchange(sheets_, std::make_unique<SheetStack>(Sheet(std::move(example))));
    announceReplacement();
}

void Document::endExample() {
    if (!shelved_)
        return;
    gestureStart_.reset();
    sheets_ = std::move(shelved_);
    announceReplacement();
}

void Document::announce(const Draft& before) {
    if (std::exchange(sheet().draft.overflowed, false))
        Q_EMIT limitReached();
    if (!before.points.isSharedWith(points()))
        Q_EMIT pointsChanged();
    if (before.selection != selection())
        Q_EMIT selectionChanged();
    Q_EMIT changed();
}

void Document::announceReplacement() {
    sheet().takeBackPresentation();
    currentMarker_.reset();
    staging_ = {};
    stagingBeforeGesture_.reset();
    Q_EMIT pointsChanged();
    Q_EMIT selectionChanged();
    Q_EMIT replaced();
    Q_EMIT historyChanged();
    Q_EMIT changed();
}

} // namespace separatrix::app
