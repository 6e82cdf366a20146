#include "document/document.h"

#include "document/sheet.h"
#include "document/viewport.h"

namespace separatrix::app {

Document::Document(Contents contents, Origin origin)
    : sheet_(std::make_unique<Sheet>(std::move(contents), std::move(origin))) {}

Document::~Document() = default;

const PointList& Document::points() const {
    return sheet_->draft.points;
}

const Setup& Document::setup() const {
    return sheet_->draft.setup;
}

const Presentation& Document::presentation() const {
    return sheet_->cover.presentation;
}

const Selection& Document::selection() const {
    return sheet_->draft.selection;
}

Contents Document::shown() const {
    Contents contents = sheet_->contents();
    if (staging_.search)
        contents.setup.search = *staging_.search;
    if (staging_.marker)
        contents.setup.markers.append(*staging_.marker);
    return contents;
}

Contents Document::work() const {
    Contents contents = userSheet().contents();
    contents.presentation = userSheet().cover.own.value_or(contents.presentation);
    return contents;
}

const Origin& Document::origin() const {
    return userSheet().cover.origin;
}

void Document::edit(const QString& name, const Edit& change) {
    if (!gestureStart_)
        beginGesture();
    const Draft before = sheet_->draft;
    change(sheet_->draft);
    announce(before);
    commitGesture(name);
}

void Document::beginGesture() {
    cancelGesture();
    gestureStart_ = sheet_->draft;
}

void Document::updateGesture(const Edit& change) {
    if (!gestureStart_)
        return;
    const Draft before = sheet_->draft;
    change(sheet_->draft);
    // A view that followed the growing frame would slide away under the mouse.
    if (setup().frame != before.setup.frame && !presentation().view)
        sheet_->cover.presentation.view = fittedView(before.setup.frame);
    announce(before);
}

void Document::commitGesture(const QString& name) {
    if (!gestureStart_)
        return;
    Draft before = *std::exchange(gestureStart_, std::nullopt);
    PointDelta delta(before.points, points());
    if (!delta.empty() || before.setup != setup()) {
        // Pushing a command does it, so it must start from the old state.
        Draft after = std::exchange(sheet_->draft, std::move(before));
        sheet_->history.push(new Command(name, *sheet_, after, std::move(delta)));
        // The list that the analysis has already seen, so that it is not run again.
        sheet_->draft.points = std::move(after.points);
        Q_EMIT historyChanged();
    }
    Q_EMIT changed();
}

void Document::cancelGesture() {
    if (gestureStart_)
        announce(std::exchange(sheet_->draft, *std::exchange(gestureStart_, std::nullopt)));
}

void Document::replace(const QString& name, Contents contents, Origin origin, Saved saved) {
    endExample();
    cancelGesture();
    const Draft after{std::move(contents.points), std::move(contents.setup), {}};
    sheet_->history.push(new Command(name, *sheet_, after, PointDelta(points(), after.points),
                                     Sheet::Cover{std::move(contents.presentation), std::move(origin)}));
    if (saved == Saved::Yes)
        sheet_->cover.saved = sheet_->revision;
    announceReplacement();
}

void Document::reset(Contents contents, Origin origin) {
    gestureStart_.reset();
    shelved_.reset();
    sheet_ = std::make_unique<Sheet>(std::move(contents), std::move(origin));
    announceReplacement();
}

void Document::undo() {
    stepHistory(-1);
}

void Document::redo() {
    stepHistory(1);
}

void Document::stepHistory(int direction) {
    cancelGesture();
    QUndoStack& history = sheet_->history;
    const int index = direction < 0 ? history.index() - 1 : history.index();
    if (index < 0 || index >= history.count())
        return;
    const Draft before = sheet_->draft;
    history.setIndex(history.index() + direction);
    if (static_cast<const Command*>(history.command(index))->replaces()) {
        announceReplacement();
    } else {
        Q_EMIT historyChanged();
        announce(before);
    }
}

std::optional<QString> Document::undoName() const {
    return sheet_->history.canUndo() ? std::optional(sheet_->history.undoText()) : std::nullopt;
}

std::optional<QString> Document::redoName() const {
    return sheet_->history.canRedo() ? std::optional(sheet_->history.redoText()) : std::nullopt;
}

void Document::markSaved(Origin origin) {
    userSheet().cover.origin = std::move(origin);
    userSheet().cover.saved = userSheet().revision;
    Q_EMIT historyChanged();
}

bool Document::isModified() const {
    return userSheet().cover.saved != userSheet().revision;
}

bool Document::hasCoveredWork() const {
    const QUndoStack& history = userSheet().history;
    for (int i = 0; i < history.index(); ++i)
        if (static_cast<const Command*>(history.command(i))->coversWork())
            return true;
    return false;
}

void Document::undoToCoveredWork() {
    endExample();
    while (hasCoveredWork()) {
        const QUndoStack& history = sheet_->history;
        const bool found = static_cast<const Command*>(history.command(history.index() - 1))->coversWork();
        undo();
        if (found)
            return;
    }
}

void Document::present(const std::function<void(Presentation&)>& change) {
    const Presentation before = presentation();
    change(sheet_->cover.presentation);
    if (before != presentation())
        Q_EMIT changed();
}

void Document::showLayer(LayerId layer, bool visible) {
    present([&](Presentation& presentation) {
        if (visible)
            presentation.layers.insert(layer);
        else
            presentation.layers.erase(layer);
    });
}

void Document::select(Selection selection) {
    const Draft before = sheet_->draft;
    sheet_->draft.selection = std::move(selection);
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
    if (!sheet_->cover.own)
        sheet_->cover.own = presentation();
}

void Document::returnPresentation() {
    sheet_->cover.takeBack();
    Q_EMIT changed();
}

void Document::stage(const Staging& staging) {
    staging_ = staging;
    Q_EMIT changed();
}

void Document::beginExample(Contents example) {
    endExample();
    cancelGesture();
    shelved_ = std::exchange(sheet_, std::make_unique<Sheet>(std::move(example), Origin{}));
    announceReplacement();
}

void Document::endExample() {
    if (!shelved_)
        return;
    gestureStart_.reset();
    sheet_ = std::move(shelved_);
    announceReplacement();
}

void Document::announce(const Draft& before) {
    if (!before.points.isSharedWith(points()))
        Q_EMIT pointsChanged();
    if (before.selection != selection())
        Q_EMIT selectionChanged();
    Q_EMIT changed();
}

void Document::announceReplacement() {
    sheet_->cover.takeBack();
    currentMarker_.reset();
    staging_ = {};
    Q_EMIT pointsChanged();
    Q_EMIT selectionChanged();
    Q_EMIT replaced();
    Q_EMIT historyChanged();
    Q_EMIT changed();
}

} // namespace separatrix::app
