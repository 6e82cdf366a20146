#include "document/sheet.h"

#include "document/samples.h"

#include <atomic>

namespace separatrix::app {
namespace {

std::uint64_t newSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

QString Origin::shownTitle() const {
    if (const Sample* sample = path.isEmpty() ? sampleNamed(title) : nullptr)
        return sample->title();
    return title.isEmpty() ? tr("Untitled") : title;
}

Sheet::Sheet(Contents contents, Origin origin, Saved saved)
    : draft{std::move(contents.points), std::move(contents.setup), {}, std::move(contents.pages)},
      presentation(std::move(contents.presentation)),
      id_(newSerial()),
      origin_(std::move(origin)),
      savedPresentation_(presentation) {
    if (saved == Saved::Yes)
        saved_ = revision_;
}

bool Sheet::commit(const QString& name, Draft before, Repeats repeats) {
    const bool merging = repeats == Repeats::Merge && mergeable_ && undoName() == name &&
                         steps_.back().selectionAfter == before.selection;
    if (merging) {
        Step& last = steps_.back();
        last.delta.revert(before.points);
        before.setup = last.setup;
        before.pages = last.pages;
        before.selection = last.selectionBefore;
        revision_ = last.revision;
        --done_;
        forgetNewest();
    }
    PointDelta delta(before.points, draft.points);
    if (delta.empty() && before.setup == draft.setup && before.pages == draft.pages)
        return merging;

    forgetRedo();
    const auto unshared = [](const auto& list, const auto& other) {
        return list.isSharedWith(other) ? 0 : spanOf(list).size_bytes();
    };
    const std::size_t bytes = sizeof(Step) + delta.bytes() + spanOf(before.selection).size_bytes() +
                              unshared(draft.selection, before.selection) +
                              unshared(before.setup.markers, draft.setup.markers) +
                              unshared(before.setup.test, draft.setup.test);
    steps_.push_back({name, std::move(delta), std::move(before.setup), std::move(before.pages),
                      std::move(before.selection), draft.selection, std::exchange(revision_, newSerial()),
                      bytes});
    historyBytes_ += bytes;
    ++done_;
    mergeable_ = repeats == Repeats::Merge;
    return true;
}

std::optional<QString> Sheet::undoName() const {
    return done_ > 0 ? std::optional(steps_[done_ - 1].name) : std::nullopt;
}

std::optional<QString> Sheet::redoName() const {
    return done_ < steps_.size() ? std::optional(steps_[done_].name) : std::nullopt;
}

std::optional<Sheet::Revision> Sheet::revisionToUndo() const {
    return done_ > 0 ? std::optional(revision_) : std::nullopt;
}

std::optional<Sheet::Revision> Sheet::revisionToRedo() const {
    return done_ < steps_.size() ? std::optional(steps_[done_].revision) : std::nullopt;
}

void Sheet::undo() {
    Step& step = steps_.at(--done_);
    step.delta.revert(draft.points);
    draft.selection = step.selectionBefore;
    std::swap(draft.setup, step.setup);
    std::swap(draft.pages, step.pages);
    std::swap(revision_, step.revision);
    mergeable_ = false;
}

void Sheet::redo() {
    Step& step = steps_.at(done_++);
    step.delta.apply(draft.points);
    draft.selection = step.selectionAfter;
    std::swap(draft.setup, step.setup);
    std::swap(draft.pages, step.pages);
    std::swap(revision_, step.revision);
}

void Sheet::forgetNewest() {
    historyBytes_ -= steps_.back().bytes;
    steps_.pop_back();
    mergeable_ = false;
}

void Sheet::forgetRedo() {
    while (steps_.size() > done_)
        forgetNewest();
}

bool Sheet::forgetAStep(std::size_t kept) {
    if (steps_.size() <= kept)
        return false;
    if (done_ == 0) {
        forgetNewest();
    } else {
        historyBytes_ -= steps_.front().bytes;
        steps_.pop_front();
        --done_;
    }
    return true;
}

void Sheet::markSaved(Origin origin) {
    origin_ = std::move(origin);
    saved_ = revision_;
    savedPresentation_ = presentation;
    overwritten_ = false;
    // Undo must be able to stop at what was saved.
    mergeable_ = false;
}

bool Sheet::hasUnsavedWork() const {
    return saved_ != revision_ ||
           (origin_.isDocument && preparedPart(presentation) != preparedPart(savedPresentation_));
}

} // namespace separatrix::app
