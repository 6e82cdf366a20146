#include "formats/tables/delimited.h"

#include "formats/atomic_write.h"
#include "formats/tables/delimited_header.h"
#include "formats/tables/delimited_rows.h"
#include "formats/tables/orange_tab.h"
#include "formats/text/cell_text.h"
#include "formats/text/row_writer.h"
#include "language/number_text.h"

#include <set>

namespace separatrix::app {
namespace {

class Delimited {
    Q_DECLARE_TR_FUNCTIONS(Delimited)
};

void tabsToSpaces(TextBlock& block) {
    std::ranges::replace(block.text, '\t', ' ');
}

/// The separator that lays bare the most numbers; in a file with none, the most cells.
char separatorOf(const TextBlock& head) {
    char best = ',';
    std::pair<std::size_t, std::size_t> bestScore;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        std::size_t numbers = 0;
        std::size_t cells = 0;
        splitDelimited(head, separator, [&](const Row& row) {
            if (row.cells.size() < 2 || isCommentRow(row))
                return;
            cells += row.cells.size();
            std::size_t inRow = 0;
            for (auto cell = row.cells.begin(); cell != row.cells.end() && inRow < 2; ++cell)
                inRow += isNumber(cell->text) ? 1 : 0;
            numbers += inRow;
        });
        // Titles and names have spaces and may have numbers, so a space needs more than one row's lead.
        if (separator == ' ' && bestScore.second > 0 && numbers <= bestScore.first + 2)
            break;
        const std::pair score{numbers, numbers == 0 ? cells : 1};
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

std::vector<HeadRow> headRowsOf(TextBlock head, char separator) {
    if (separator == ' ')
        tabsToSpaces(head);
    std::set<qint64> quotedLines;
    forEachLine(head, [&](std::string_view line, qint64 number) {
        // Where every cell has quotes, they say nothing about the first.
        if (line.starts_with('"') && std::ranges::count(line, '"') <= 2 * std::ranges::count(line, separator))
            quotedLines.insert(number);
        return true;
    });
    std::vector<HeadRow> rows;
    splitDelimited(head, separator, [&](const Row& row) {
        if (isEmptyRow(row))
            return;
        HeadRow& kept = rows.emplace_back(HeadRow{.line = row.line,
                                                  .width = row.cells.size(),
                                                  .comment = isCommentRow(row),
                                                  .quoted = quotedLines.contains(row.line)});
        for (const Cell& cell : row.cells)
            kept.cells.emplace_back(cell.text);
        while (kept.cells.back().empty())
            kept.cells.pop_back();
    });
    return rows;
}

void findNumberStyles(const std::vector<HeadRow>& rows, Table& table) {
    // From the bottom up, so that the first number has the last word on percentages.
    for (auto row = rows.rbegin(); row != rows.rend() && row->line >= table.firstLine; ++row) {
        for (std::size_t c = 0; !row->comment && c < std::min(row->cells.size(), table.columns.size()); ++c) {
            const std::string& cell = row->cells[c];
            if (!isNumber(cell))
                continue;
            Column::Style& style = table.columns[c].style;
            const DecimalMark shown = markShownBy(cell);
            style.showsPoint = style.showsPoint || shown == DecimalMark::Point;
            style.showsComma = style.showsComma || shown == DecimalMark::Comma;
            style.hasComma = style.hasComma || cell.find(',') != std::string::npos;
            if (cell != "0")
                style.percent = cell.ends_with('%');
        }
    }
}

/// Without a number nothing tells the header from the rows, and all of them would pass for titles.
void refuseTableOfWords(const std::vector<HeadRow>& rows, const QString& file) {
    const auto hasNumber = [](const HeadRow& row) {
        return !row.comment && std::ranges::any_of(row.cells, isNumber);
    };
    const auto hasWords = [](const HeadRow& row) {
        return !row.comment && std::ranges::count_if(row.cells, std::not_fn(isMissing)) >= 2;
    };
    if (std::ranges::none_of(rows, hasNumber) && std::ranges::count_if(rows, hasWords) >= 2)
        throw noNumbersError(file);
}

void visitWithOrangeSpaces(const Row& row, const RowVisitor& visit) {
    std::vector<std::string> texts;
    texts.reserve(row.cells.size());
    std::vector<Cell> cells(row.cells.begin(), row.cells.end());
    for (Cell& cell : cells)
        cell.text = texts.emplace_back(withOrangeSpaces(cell.text));
    visit({row.line, cells});
}

bool splitBody(TextBlock& block, const RowVisitor& visit, char separator, std::size_t width,
               const QString& file) {
    if (separator == ' ')
        tabsToSpaces(block);
    bool comments = false;
    const auto unpaired = splitDelimited(block, separator, [&](const Row& row) {
        if (isCommentRow(row)) {
            comments = true;
            return;
        }
        if (row.cells.size() > width && !isEmptyRow({row.line, row.cells.subspan(width)}))
            throw FileError(
                file,
                Delimited::tr("This row has more cells than the table's %Ln column(s). Look for a "
                              "decimal comma or a name that needs quotes.",
                              nullptr, static_cast<int>(width)),
                row.line);
        visit({row.line, row.cells.first(std::min(width, row.cells.size()))});
    });
    if (unpaired)
        throw FileError(file, Delimited::tr("A quote opens here and is not closed. Close it or remove it."),
                        *unpaired);
    return comments;
}

} // namespace

Table delimitedTable(const Input& input, const TextBlock& head, std::optional<char> known) {
    const char separator = known ? *known : separatorOf(head);
    const std::vector<HeadRow> rows = headRowsOf(head, separator);
    Header header = findHeader(rows, separator);
    Table table{.input = input,
                .format = header.format,
                .columns = std::move(header.columns),
                .firstLine = header.firstLine,
                .plain = header.plain && separator == (header.format == Format::Csv ? ',' : '\t')};
    table.checkColumnCount(table.columns.size(), 0);
    if (table.columns.size() < 2 && !std::ranges::all_of(rows, &HeadRow::comment))
        throw FileError(input.name(),
                        Delimited::tr("There is no table of numbers here. Separate the columns with commas, "
                                      "semicolons, tabs or spaces."),
                        rows.front().line);
    table.nameColumns(Delimited::tr("column %1"));
    if (table.format != Format::OrangeTab)
        refuseTableOfWords(rows, input.name());
    table.notes = std::move(header.notes);
    findNumberStyles(rows, table);
    // Spreadsheets separate with semicolons exactly where the comma is the decimal mark.
    table.usualMark = separator == ';' ? DecimalMark::Comma : input.usualMark();
    table.split = [separator, width = table.columns.size(), file = input.name(),
                   orange = table.format == Format::OrangeTab](TextBlock& block, const RowVisitor& visit) {
        if (!orange || block.text.find("\\ ") == std::string::npos)
            return splitBody(block, visit, separator, width, file);
        return splitBody(
            block, [&](const Row& row) { visitWithOrangeSpaces(row, visit); }, separator, width, file);
    };
    return table;
}

std::string pointHeader(const Names& names, char separator) {
    const bool swapped = std::ranges::any_of(knownAxisTitles, [&](const AxisTitles& titles) {
        return names.x.toLower() == titles.y && names.y.toLower() == titles.x;
    });
    return nameField(names.x, swapped ? NameOf::SwappedAxis : NameOf::Column) + separator +
           nameField(names.y, NameOf::Column) + separator + "class\n";
}

void writePointRows(QIODevice& out, std::span<const LabelledPoint> points, std::span<const Point> markers,
                    const Names& names, const PointRowStyle& style, const Progress& progress) {
    const std::string positive = nameField(names.positive, NameOf::Class);
    const std::string negative = nameField(names.negative, NameOf::Class);
    const auto appendRow = [&](std::string& text, Point at, std::string_view name) {
        const auto start = std::ssize(text);
        appendPoint(text, at, style.separator);
        if (style.decimalMark != '.')
            std::replace(text.begin() + start, text.end(), '.', style.decimalMark);
        ((text += style.separator) += name) += '\n';
    };
    writeRows(out, points.size() + markers.size(), progress, [&](std::string& text, std::size_t i) {
        if (i < points.size())
            appendRow(text, points[i].at, points[i].label == Label::Positive ? positive : negative);
        else
            appendRow(text, markers[i - points.size()], style.noClass);
    });
}

void writeCsv(QIODevice& out, const Contents& contents, const Progress& progress) {
    const Names& names = contents.setup.names;
    writeBytes(out, byteOrderMarkFor(names.x + names.y + names.positive + names.negative));
    writeBytes(out, pointHeader(names, ','));
    writePointRows(out, spanOf(contents.points), spanOf(contents.setup.markers), names, {}, progress);
}

} // namespace separatrix::app
