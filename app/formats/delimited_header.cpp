#include "formats/delimited_header.h"

#include "formats/cell_text.h"
#include "formats/number_text.h"
#include "formats/orange_tab.h"

#include <set>

namespace separatrix::app {
namespace {

using HeadRows = std::span<const HeadRow>;

bool holdsAPoint(const HeadRow& row) {
    return !row.comment && std::ranges::count_if(row.cells, isNumber) >= 2;
}

/// What the rows of data look like.
struct Body {
    std::vector<std::size_t> numericColumns;
    std::size_t width = 0;
    std::size_t firstClean = 0; ///< the first row that is surely data

    std::ptrdiff_t count(const HeadRow& row, bool (*test)(std::string_view)) const {
        return std::ranges::count_if(numericColumns, [&](std::size_t c) { return test(row.at(c)); });
    }
    bool hasWordsForNumbers(const HeadRow& row) const {
        return count(row, isNumber) + count(row, isMissing) < std::ssize(numericColumns);
    }
    /// Whether the row could be names, units or a title: words and no numbers where the numbers go.
    bool isText(const HeadRow& row) const {
        return numericColumns.empty() || (count(row, isNumber) == 0 && hasWordsForNumbers(row));
    }
};

Body bodyOf(HeadRows rows) {
    const bool anyPoint = std::ranges::any_of(rows, holdsAPoint);
    const auto isData = [&](const HeadRow& row) {
        return anyPoint ? holdsAPoint(row) : !row.comment && std::ranges::any_of(row.cells, isNumber);
    };
    std::vector<int> lead; // of numbers over words, in each column
    for (const HeadRow& row : rows) {
        if (!isData(row))
            continue;
        lead.resize(std::max(lead.size(), row.cells.size()));
        for (std::size_t c = 0; c < row.cells.size(); ++c)
            lead[c] += isNumber(row.cells[c]) ? 3 : isMissing(row.cells[c]) ? 0 : -2;
    }
    Body body;
    for (std::size_t c = 0; c < lead.size(); ++c)
        if (lead[c] > 0)
            body.numericColumns.push_back(c);
    auto first = std::ranges::find_if(
        rows, [&](const HeadRow& row) { return isData(row) && !body.hasWordsForNumbers(row); });
    if (first == rows.end())
        first = std::ranges::find_if(rows, isData);
    body.firstClean = static_cast<std::size_t>(first - rows.begin());
    for (const HeadRow& row : rows.subspan(body.firstClean))
        if (!row.comment)
            body.width = std::max(body.width, row.cells.size());
    return body;
}

/// NumPy writes its header as a comment.
HeadRow uncommented(HeadRow row, char separator) {
    if (!row.comment || !row.cells.front().starts_with('#'))
        return row;
    if (row.cells.front() != "#")
        row.cells.front() = trimmedCell(std::string_view(row.cells.front()).substr(1));
    else if (separator == ' ')
        row.cells.erase(row.cells.begin());
    row.width = row.cells.size();
    return row;
}

/// Names are many and differ; units and the names of groups repeat, or leave gaps.
std::size_t likenessToNames(const HeadRow& row) {
    std::set<std::string_view> names;
    bool namesLabel = false;
    for (const std::string& cell : row.cells) {
        if (!cell.empty() && cell != "-" && cell[0] != '(' && cell[0] != '[')
            names.insert(cell);
        namesLabel = namesLabel || isLabelTitle(QString::fromStdString(cell));
    }
    return 1 + names.size() + (namesLabel ? 2 : 0);
}

std::optional<std::size_t> findNames(HeadRows rows, const Body& body, char separator) {
    std::optional<std::size_t> best;
    std::size_t bestLikeness = 0;
    for (std::size_t i = 0; i < body.firstClean; ++i) {
        const HeadRow row = uncommented(rows[i], separator);
        if (row.cells.size() < 2 || !body.isText(row))
            continue;
        // Spaces cut any sentence into cells, so there the count must fit.
        if (separator == ' ' && row.cells.size() != body.width && row.cells.size() + 1 != body.width)
            continue;
        if ((separator == ' ' || row.comment) && row.cells.size() < std::min<std::size_t>(body.width, 3))
            continue;
        const std::size_t likeness = likenessToNames(row);
        const bool followsBest = best && rows[*best].nextLine() == row.line && !rows[*best].comment;
        if (likeness > bestLikeness || (likeness == bestLikeness && !followsBest)) {
            best = i;
            bestLikeness = likeness;
        }
    }
    return best;
}

/// pandas numbers the columns that have no names, and leaves the corner above its index empty.
bool numbersItsColumns(const HeadRow& row) {
    for (std::size_t c = 1; c < row.cells.size(); ++c)
        if (row.cells[c] != std::to_string(c - 1))
            return false;
    return row.cells.size() > 3 && row.cells.front().empty();
}

/// R's write.table() gives its row names no title, not even an empty one.
bool startsWithRowNames(HeadRows data) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(data, [&](const HeadRow& row) {
        const std::string_view first = row.at(0);
        return seen.insert(first).second && (!isNumber(first) || first == std::to_string(seen.size()));
    });
}

Header headerWithoutNames(HeadRows rows, const Body& body) {
    // Rows with a gap or a bad cell are data too, and must be reported.
    std::size_t first = body.firstClean;
    while (first > 0 && rows[first - 1].cells.size() >= (body.count(rows[first - 1], isNumber) > 0 ? 1 : 2) &&
           !body.isText(rows[first - 1]))
        --first;
    return {.columns = std::vector<Column>(body.width),
            .firstLine = first > 0 ? rows[first - 1].nextLine() : 1,
            .plain = first == 0};
}

} // namespace

qint64 HeadRow::nextLine() const {
    qint64 next = line + 1;
    for (const std::string& cell : cells)
        next += std::ranges::count(cell, '\n');
    return next;
}

bool isLabelTitle(const QString& title) {
    static const QStringList titles{"class", "classes", "label", "labels", "target", "класс", "метка"};
    return titles.contains(title, Qt::CaseInsensitive);
}

Header findHeader(const std::vector<HeadRow>& rows, char separator) {
    const Body body = bodyOf(rows);
    if (auto orange = orangeHeader(HeadRows(rows).first(body.firstClean)))
        return std::move(*orange);
    if (!rows.empty() && numbersItsColumns(rows.front())) {
        Header header{.columns = std::vector<Column>(rows.front().cells.size()),
                      .firstLine = rows.front().nextLine()};
        header.columns.front().role = Column::Role::Ignored;
        return header;
    }
    const auto at = findNames(rows, body, separator);
    if (!at)
        return headerWithoutNames(rows, body);

    Header header{.firstLine = rows[*at].nextLine(), .plain = *at == 0 && !rows[*at].comment};
    const HeadRow names = uncommented(rows[*at], separator);
    if (names.width + 1 == body.width && startsWithRowNames(HeadRows(rows).subspan(body.firstClean)))
        header.columns.emplace_back();
    for (const std::string& name : names.cells)
        header.columns.push_back(Column::titledBy(name));
    takeOrangePrefixes(header);
    // An empty title at the end still heads a column, and a column of classes may lack even that.
    const bool untitledClasses =
        header.columns.size() == 2 && body.width == 3 && body.numericColumns.size() == 2;
    header.columns.resize(std::max(header.columns.size(), untitledClasses ? body.width : names.width));

    if (const std::size_t next = *at + 1; next < body.firstClean && body.firstClean < rows.size() &&
                                          !rows[next].comment && body.isText(rows[next])) {
        header.unitsLine = rows[next].line;
        header.firstLine = rows[next].nextLine();
        header.plain = false;
    }
    return header;
}

} // namespace separatrix::app
