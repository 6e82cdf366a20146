#pragma once

#include "document/sheet.h"

#include <vector>

namespace separatrix::app {

/// The sheets of one window, oldest first, as a single line of undo: past a sheet's first step lies the sheet
/// before it. Steps and saved sheets are forgotten to bound the memory, but a sheet with unsaved work never
/// leaves the stack.
class SheetStack {
    Q_DECLARE_TR_FUNCTIONS(SheetStack)

public:
    /// Room for six moves of the largest set, or for any number of ordinary steps.
    static constexpr std::size_t usualBudget = std::size_t{512} << 20;

    /// `budget` bounds bytes().
    explicit SheetStack(Sheet first, std::size_t budget = usualBudget);

    Sheet& current() { return entries_[current_].sheet; }
    const Sheet& current() const { return entries_[current_].sheet; }
    /// Every sheet whose loss would lose work, oldest first.
    std::vector<const Sheet*> unsaved() const;
    /// The memory that is kept only for undo and redo.
    std::size_t bytes() const;

    /// As Sheet::commit() on the current sheet.
    bool commit(const QString& name, Draft before, Repeats repeats = Repeats::Separate);
    /// Makes `sheet` the current one, as a step called `name`.
    void push(const QString& name, Sheet sheet);
    /// Puts `sheet` at the far end of undo.
    void shelve(Sheet sheet);
    /// Takes that sheet out, unless it is the current one.
    std::optional<Sheet> take(Sheet::Id id);
    /// Moves that sheet to the top with its history, undoing nothing.
    void raise(Sheet::Id id);
    void markSaved(const Origin& origin);

    std::optional<QString> undoName() const;
    std::optional<QString> redoName() const;
    /// Each does nothing where there is no such step.
    void undo();
    void redo();

private:
    struct Entry {
        QString name; ///< of the step that leads to it
        Sheet sheet;
    };

    void forgetRedo();
    void keepToBudget();

    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::size_t budget_;
};

} // namespace separatrix::app
