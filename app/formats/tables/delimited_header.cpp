#include "formats/tables/delimited_header.h"

#include "formats/tables/orange_tab.h"
#include "formats/text/cell_text.h"
#include "language/number_text.h"

#include <set>

namespace separatrix::app {
namespace {

using HeadRows = std::span<const HeadRow>;

class HeaderNotes {
    Q_DECLARE_TR_FUNCTIONS(HeaderNotes)
};

bool isWholeNumber(std::string_view cell) {
    return isNumber(cell) && cell.find_first_not_of("+-0123456789") == std::string_view::npos;
}

bool isWord(std::string_view cell) {
    return !isNumber(cell) && !isMissing(cell);
}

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

/// NumPy writes its header as a comment, but in "# of visits" the sign is a word.
HeadRow uncommented(HeadRow row, char separator) {
    if (!row.comment || !row.cells.front().starts_with('#') || row.cells.front().starts_with("# of "))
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

/// Whether the row's numbers are 0, 1, 2 and so on, as pandas heads columns that have no names.
bool numbersItsColumns(const HeadRow& row) {
    std::size_t next = 0;
    for (const std::string& cell : row.cells)
        if (isNumber(cell) && cell != std::to_string(next++))
            return false;
    return next >= 2;
}

/// Whether a row with numbers in it is the header. It must read as one, and be unlike the rows `below`.
bool isHeaderWithNumbers(const HeadRow& row, HeadRows below) {
    const bool numbered = numbersItsColumns(row);
    const bool words = std::ranges::any_of(row.cells, isWord);
    std::size_t fractional = 0;
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
        const std::string& cell = row.cells[c];
        const bool namesLabel = isLabelTitle(QString::fromStdString(cell));
        if (!numbered && !namesLabel)
            continue;
        std::set<std::string_view> values;
        for (const HeadRow& other : below)
            if (!other.comment && !other.at(c).empty())
                values.insert(other.at(c));
        const bool stranger = !values.empty() && !values.contains(cell);
        const bool mayBeClass = isWord(cell) || (!words && c >= 2 && c + 1 == row.cells.size());
        const bool overIndex = c == 0 && cell.empty() && values.size() == below.size();
        if (overIndex || (stranger && (namesLabel || (mayBeClass && values.size() >= 2))))
            return true;
        fractional += stranger && std::ranges::none_of(values, isWholeNumber) ? 1 : 0;
    }
    return numbered && !words && fractional >= 2;
}

/// scikit-learn's own files start with the counts of rows and of features, and the names of the classes.
bool isCountLine(const HeadRow& row, const Body& body) {
    return row.cells.size() >= 4 && isWholeNumber(row.cells[0]) &&
           row.cells[1] == std::to_string(body.width - 1) && body.hasWordsForNumbers(row) &&
           std::ranges::all_of(std::span(row.cells).subspan(2), isWord);
}

/// R's write.table() gives its row names no title, not even an empty one. A surplus number in front could
/// also come of a decimal comma or of a class with no title; quotes, or counting from 1, rule those out.
bool startsWithRowNames(HeadRows data, const HeadRow& names, char separator) {
    const bool noOtherReading = separator != ',' && names.width >= 3;
    std::set<std::string_view> seen;
    return std::ranges::all_of(data, [&](const HeadRow& row) {
        const std::string_view first = row.at(0);
        return row.comment || (seen.insert(first).second &&
                               (!isNumber(first) || first == std::to_string(seen.size()) ||
                                (isWholeNumber(first) &&
                                 isNumber(row.at(1)) + isNumber(row.at(2)) + isNumber(row.at(3)) >= 2 &&
                                 (row.quoted || noOtherReading))));
    });
}

Header headerWithNumbers(const HeadRow& row, const Body& body) {
    Header header{.firstLine = row.nextLine(),
                  .notes = {HeaderNotes::tr("Line %1 was taken for the columns' titles.").arg(row.line)}};
    const bool numbered = numbersItsColumns(row);
    for (const std::string& cell : row.cells)
        header.columns.push_back(numbered && isNumber(cell) ? Column{.numbered = true}
                                                            : Column::titledBy(cell));
    if (numbered && row.cells.front().empty())
        header.columns.front().role = Column::Role::Ignored;
    header.columns.resize(std::max(header.columns.size(), body.width));
    return header;
}

Header headerWithoutNames(HeadRows rows, const Body& body) {
    // Rows with a gap or a bad cell are data too, and must be reported.
    std::size_t first = body.firstClean;
    while (first > 0 && rows[first - 1].cells.size() >= (body.count(rows[first - 1], isNumber) > 0 ? 1 : 2) &&
           !body.isText(rows[first - 1]))
        --first;
    QStringList notes;
    if (first < rows.size()) {
        const HeadRow& row = rows[first];
        if (isCountLine(row, body))
            return {.columns = std::vector<Column>(body.width),
                    .firstLine = row.nextLine(),
                    .notes = {
                        HeaderNotes::tr("Line %1 has counts and names, and was passed over.").arg(row.line)}};
        if (isHeaderWithNumbers(row, rows.subspan(first + 1)))
            return headerWithNumbers(row, body);
        if (numbersItsColumns(row) && std::ranges::all_of(row.cells, isNumber))
            notes << HeaderNotes::tr("Line %1 was taken for a point. If it numbers the columns, remove it.")
                         .arg(row.line);
    }
    // Empty rows between a title and the data are no queries.
    const qint64 afterTitles = first < rows.size() ? rows[first].line
                               : rows.empty()      ? 1
                                                   : rows.back().nextLine();
    return {.columns = std::vector<Column>(body.width),
            .firstLine = first > 0 ? afterTitles : 1,
            .plain = first == 0,
            .notes = notes};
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
    if (auto orange = orangeHeader(HeadRows(rows).first(body.firstClean), separator))
        return std::move(*orange);
    const auto at = findNames(rows, body, separator);
    if (!at)
        return headerWithoutNames(rows, body);

    Header header{.firstLine = rows[*at].nextLine(), .plain = *at == 0 && !rows[*at].comment};
    const HeadRow names = uncommented(rows[*at], separator);
    if (names.width + 1 == body.width &&
        startsWithRowNames(HeadRows(rows).subspan(body.firstClean), names, separator))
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
        header.notes
            << HeaderNotes::tr("Line %1 has no numbers and was taken for units.").arg(rows[next].line);
        header.firstLine = rows[next].nextLine();
        header.plain = false;
    }
    return header;
}

} // namespace separatrix::app
