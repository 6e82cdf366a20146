#include "document/sheet_stack.h"

#include <QFileInfo>

namespace separatrix::app {

SheetStack::SheetStack(Sheet first, std::size_t budget) : budget_(budget) {
    entries_.push_back({tr("Switch points"), std::move(first)});
}

std::vector<const Sheet*> SheetStack::unsaved() const {
    std::vector<const Sheet*> sheets;
    for (const auto& [name, sheet] : entries_)
        if (&sheet == &current() ? sheet.isModified() : sheet.hasUnsavedWork())
            sheets.push_back(&sheet);
    return sheets;
}

std::size_t SheetStack::bytes() const {
    std::size_t sum = 0;
    for (const auto& [name, sheet] : entries_) {
        sum += sheet.historyBytes();
        if (&sheet != &current() && !sheet.hasUnsavedWork())
            sum += spanOf(sheet.draft.points).size_bytes();
    }
    return sum;
}

bool SheetStack::commit(const QString& name, Draft before, Repeats repeats) {
    if (!current().commit(name, std::move(before), repeats))
        return false;
    forgetRedo();
    keepToBudget();
    return true;
}

void SheetStack::push(const QString& name, Sheet sheet) {
    forgetRedo();
    entries_.push_back({name, std::move(sheet)});
    ++current_;
    keepToBudget();
}

void SheetStack::shelve(Sheet sheet) {
    sheet.forgetRedo();
    entries_.insert(entries_.begin(), {tr("Switch points"), std::move(sheet)});
    ++current_;
    entries_[1].name = entries_[0].name;
}

std::optional<Sheet> SheetStack::take(Sheet::Id id) {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.sheet.id(); });
    if (found == entries_.end() || id == current().id())
        return std::nullopt;
    if (found - entries_.begin() < static_cast<std::ptrdiff_t>(current_))
        --current_;
    Sheet sheet = std::move(found->sheet);
    entries_.erase(found);
    return sheet;
}

void SheetStack::raise(Sheet::Id id) {
    if (std::optional<Sheet> sheet = take(id))
        push(tr("Switch points"), *std::move(sheet));
}

void SheetStack::markSaved(const Origin& origin) {
    for (auto& [name, sheet] : entries_)
        if (!sheet.origin().path.isEmpty() && QFileInfo(sheet.origin().path) == QFileInfo(origin.path))
            sheet.markOverwritten();
    current().markSaved(origin);
}

std::optional<QString> SheetStack::undoName() const {
    return current().undoName() || current_ == 0 ? current().undoName() : entries_[current_].name;
}

std::optional<QString> SheetStack::redoName() const {
    return current().redoName() || current_ + 1 == entries_.size() ? current().redoName()
                                                                   : entries_[current_ + 1].name;
}

void SheetStack::undo() {
    if (current().undoName())
        current().undo();
    else if (current_ > 0)
        --current_;
}

void SheetStack::redo() {
    if (current().redoName())
        current().redo();
    else if (current_ + 1 < entries_.size())
        ++current_;
}

void SheetStack::forgetRedo() {
    current().forgetRedo();
    while (entries_.size() > current_ + 1) {
        Sheet last = std::move(entries_.back().sheet);
        entries_.pop_back();
        // Redo no longer leads to it, so it goes to the bottom, where undo does.
        if (last.hasUnsavedWork())
            shelve(std::move(last));
    }
}

void SheetStack::keepToBudget() {
    // From the oldest up. The newest step stays whatever its size, so that a slip can always be undone.
    for (std::size_t i = 0; i <= current_ && bytes() > budget_;) {
        Sheet& sheet = entries_[i].sheet;
        if (sheet.forgetAStep(i == current_ ? 1 : 0))
            continue;
        const bool isNewestStep = i + 1 == current_ && !current().undoName();
        if (i == current_ || isNewestStep || sheet.hasUnsavedWork()) {
            ++i;
        } else {
            entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(i));
            --current_;
        }
    }
}

} // namespace separatrix::app
