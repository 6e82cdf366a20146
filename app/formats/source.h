#pragma once

#include "formats/tables/table.h"

#include <variant>

namespace separatrix::app {

/// An input whose format is being told.
class Probe {
public:
    /// A sparse table is given the columns of `like`.
    Probe(const Input& input, const ColumnLayout& like, const Progress& progress)
        : input(input), like(like), progress(progress) {}

    /// Its first lines, read once for all the formats of text.
    const TextBlock& head() {
        if (!head_)
            head_ = TextBlocks::headOf(input);
        return *head_;
    }

    const Input& input;
    const ColumnLayout& like;
    const Progress& progress;

private:
    std::optional<TextBlock> head_;
};

/// What an input holds: a whole document, or a table whose columns have no roles yet.
struct Source {
    std::variant<Contents, Table> held;
};

/// Reads it with the first entry of formatInfos() that takes it. Throws FileError or Cancelled.
Source sourceOf(const Input& input, const ColumnLayout& like, const Progress& progress);

} // namespace separatrix::app
