#include "formats/tables/libsvm.h"

#include "formats/text/cell_text.h"
#include "formats/text/row_writer.h"
#include "language/number_text.h"

#include <charconv>

namespace separatrix::app {
namespace {

class Libsvm {
    Q_DECLARE_TR_FUNCTIONS(Libsvm)
};

std::string_view takeWord(std::string_view& rest) {
    const auto isGap = [](char c) { return c == ' ' || c == '\t'; };
    const auto start = std::ranges::find_if_not(rest, isGap);
    const auto end = std::find_if(start, rest.end(), isGap);
    rest = {end, rest.end()};
    return {start, end};
}

std::optional<Cell> featureIn(std::string_view word) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), index);
    word.remove_prefix(static_cast<std::size_t>(end - word.data()));
    if (error != std::errc() || !word.starts_with(':'))
        return std::nullopt;
    return Cell{std::min(index, maxColumns), word.substr(1)};
}

bool isLabelList(std::string_view label) {
    return label.find(',') != std::string_view::npos &&
           label.find_first_not_of("0123456789+-.,") == std::string_view::npos;
}

bool looksLikeLibsvm(const TextBlock& head) {
    bool found = false;
    forEachLine(head, [&](std::string_view line, qint64) {
        line = line.substr(0, line.find('#'));
        const std::string_view label = takeWord(line);
        const std::string_view word = takeWord(line);
        if (label.empty() || label.starts_with("```"))
            return true;
        const auto feature = featureIn(word);
        found = (isNumber(label) || isLabelList(label)) &&
                (word.starts_with("qid:") || (feature && isNumber(feature->text)));
        // A point at the origin is a bare label.
        return word.empty() && isNumber(label);
    });
    return found;
}

/// Calls `visit` with each line's number, label and features, which have the file's own indices.
template <class Visit>
bool splitLibsvm(const TextBlock& block, const QString& file, Visit visit) {
    bool extras = false;
    std::vector<Cell> cells;
    forEachLine(block, [&](std::string_view line, qint64 number) {
        const std::size_t comment = line.starts_with("```") ? 0 : line.find('#');
        extras = extras || comment != std::string_view::npos;
        line = line.substr(0, comment);
        const std::string_view label = takeWord(line);
        cells.clear();
        for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
            if (const auto feature = featureIn(word))
                cells.push_back(*feature);
            else if (word.starts_with("qid:"))
                extras = true;
            else
                throw FileError(file, Libsvm::tr("“%1” is not of the form index:value.").arg(excerptOf(word)),
                                number);
        }
        if (label.find(':') != std::string_view::npos)
            throw FileError(file, Libsvm::tr("This line does not start with a class."), number);
        if (isLabelList(label))
            throw FileError(file,
                            Libsvm::tr("“%1” is a list of classes, and multi-label data cannot be read. Give "
                                       "each line one class.")
                                .arg(excerptOf(label)),
                            number);
        std::ranges::sort(cells, {}, &Cell::column);
        if (cells.empty() || cells.back().column < maxColumns)
            if (std::ranges::adjacent_find(cells, {}, &Cell::column) != cells.end())
                throw FileError(file, Libsvm::tr("This line gives one index twice."), number);
        if (!label.empty())
            visit(number, label, cells);
        return true;
    });
    return extras;
}

struct IndexRange {
    std::size_t first = 1;
    std::size_t last = 0;
    std::size_t rows = 0;

    void include(const IndexRange& other) {
        first = std::min(first, other.first);
        last = std::max(last, other.last);
        rows += other.rows;
    }
};

/// Only the whole file shows how many features there are, and whether they count from 0 or from 1.
IndexRange indexRangeOf(const Table& table, const Progress& progress) {
    IndexRange all;
    const auto rangeOfBlock = [&](const TextBlock& block) {
        IndexRange range;
        splitLibsvm(block, table.input.name(), [&](qint64 line, std::string_view, std::vector<Cell>& cells) {
            if (!cells.empty())
                range.include({cells.front().column, cells.back().column, 1});
            table.checkColumnCount(range.last + 1, line);
        });
        return range;
    };
    table.scan(progress, rangeOfBlock, [&](const IndexRange& range) {
        all.include(range);
        table.checkRowCount(all.rows);
    });
    return all;
}

} // namespace

std::optional<Table> libsvmTable(const Input& input, const TextBlock& head, const ColumnLayout& like,
                                 const Progress& progress) {
    if (!looksLikeLibsvm(head))
        return std::nullopt;
    Table table{.input = input, .format = Format::Libsvm};
    IndexRange range = indexRangeOf(table, progress);
    // A few queries may leave out the first or the last of the points' features.
    if (like.firstIndex && range.first >= *like.firstIndex && range.last < *like.firstIndex + like.label)
        range = {*like.firstIndex, *like.firstIndex + like.label - 1};
    table.firstIndex = range.first;
    const std::size_t features = std::max<std::size_t>(range.last + 1 - range.first, 2);
    table.plain = range.first == 1;
    table.columns.assign(features, {.omitted = "0"});
    table.columns.push_back({.title = QStringLiteral("class"), .role = Column::Role::Label});
    table.nameColumns(Libsvm::tr("feature %1"));
    table.split = [first = range.first, features, file = input.name()](TextBlock& block,
                                                                       const RowVisitor& visit) {
        return splitLibsvm(block, file, [&](qint64 line, std::string_view label, std::vector<Cell>& cells) {
            for (Cell& cell : cells) {
                cell.column -= first;
                if (cell.column >= features)
                    throw FileError(file, Libsvm::tr("The file changed while it was being read."), line);
            }
            cells.push_back({features, label});
            visit({line, cells});
        });
    };
    return table;
}

Names libsvmNames(const Names& names) {
    const auto positive = parseNumber(names.positive.toStdString(), DecimalMark::Unknown);
    const auto negative = parseNumber(names.negative.toStdString(), DecimalMark::Unknown);
    const bool numeric = positive && negative && *positive > *negative;
    return {QString::fromStdString(numberText(numeric ? *positive : 1)),
            QString::fromStdString(numberText(numeric ? *negative : -1)), "x", "y"};
}

void writeLibsvm(QIODevice& out, const Contents& contents, const Progress& progress) {
    const Names names = libsvmNames(contents.setup.names);
    const std::string positive = names.positive.toStdString();
    const std::string negative = names.negative.toStdString();
    const auto points = spanOf(contents.points);
    // Zeros are written too: without index 1, a reader could not tell where the indices start.
    writeRows(out, points.size(), progress, [&](std::string& text, std::size_t i) {
        text += points[i].label == Label::Positive ? positive : negative;
        appendNumber(text += " 1:", points[i].at.x);
        appendNumber(text += " 2:", points[i].at.y);
        text += '\n';
    });
}

} // namespace separatrix::app
