#include "formats/tables/table.h"

#include "formats/text/cell_text.h"
#include "language/number_text.h"

#include <QHash>

namespace separatrix::app {
namespace {

constexpr std::size_t linesInANote = 10;

} // namespace

Column Column::titledBy(std::string_view cell) {
    return {.title = nameIn(cell), .verbatim = cell.starts_with('\'')};
}

void Column::declare(std::string_view value) {
    if (isMissingWord(value) && lacks(value))
        declared.emplace_back(value);
}

bool Column::lacks(std::string_view cell) const {
    return isMissing(cell) && std::ranges::find(declared, cell) == declared.end();
}

void Table::nameColumns(const QString& stem) {
    QHash<QString, int> uses;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        QString& name = columns[i].name;
        name = columns[i].title.isEmpty() ? stem.arg(i + 1) : columns[i].title;
        while (uses[name]++ > 0)
            name += QStringLiteral(" (%1)").arg(uses[name]);
    }
}

std::string_view Table::cell(const Row& row, std::size_t column) const {
    if (column < row.cells.size() && row.cells[column].column == column)
        return row.cells[column].text;
    const auto found = std::ranges::lower_bound(row.cells, column, {}, &Cell::column);
    return found != row.cells.end() && found->column == column ? found->text : columns[column].omitted;
}

DecimalMark Table::decimalMarkOf(std::size_t x, std::size_t y) const {
    if (input.decimalMark() != DecimalMark::Unknown)
        return input.decimalMark();
    const Column::Style& a = columns[x].style;
    const Column::Style& b = columns[y].style;
    const bool point = a.showsPoint || b.showsPoint;
    if (point != (a.showsComma || b.showsComma))
        return point ? DecimalMark::Point : DecimalMark::Comma;
    // Custom alone never turns "1.234" into thousands.
    return usualMark == DecimalMark::Comma && (point || !(a.hasComma || b.hasComma)) ? DecimalMark::Unknown
                                                                                     : usualMark;
}

double Table::coordinate(const Row& row, std::size_t column, DecimalMark mark) const {
    const std::string_view text = cell(row, column);
    const double value = numberOrNan(text, mark);
    const bool inRange = std::abs(value) <= maxCoordinate;
    if (inRange ? value == 0 || text.ends_with('%') == columns[column].style.percent : isMissing(text))
        return value;
    const auto about = [&](const QString& cause) { return cause.arg(excerptOf(text), columns[column].name); };
    if (inRange)
        throw FileError(
            input.name(),
            about(
                tr("“%1” in “%2” is unlike the numbers above it. Give all of them a percent sign, or none.")),
            row.line);
    if (!std::isnan(value))
        throw FileError(input.name(),
                        about(tr("“%1” in “%2” is beyond the limit of ±1e15. Use larger units.")), row.line);
    if (isNumber(text))
        throw AmbiguousComma(
            input.name(),
            about(tr("The comma of “%1” in “%2” could be a decimal mark or could separate thousands.")),
            row.line);
    throw FileError(input.name(),
                    about(tr("“%1” in “%2” is not a number. Correct it, or empty the cell to skip the row.")),
                    row.line);
}

void Table::checkColumnCount(std::size_t count, qint64 line) const {
    if (count > maxColumns)
        throw FileError(input.name(), tr("There are more columns than the limit of 100,000."), line);
}

void Table::checkRowCount(std::size_t count) const {
    if (count > maxRows)
        checkPointCount(count, input.name());
}

void checkPointCount(std::size_t count, const QString& file) {
    if (count > maxPoints)
        throw FileError(file, Table::tr("There are more points than the limit of 2,000,000. Save a "
                                        "part of the rows."));
}

FileError noNumbersError(const QString& file) {
    return {file, Table::tr("The table has no numeric columns, and a point needs two. Write the coordinates "
                            "as bare numbers, with no units.")};
}

bool isEmptyRow(const Row& row) {
    return !row.cells.empty() &&
           std::ranges::all_of(row.cells, [](const Cell& cell) { return cell.text.empty(); });
}

void LineTally::add(qint64 line) {
    ++count_;
    if (first_.size() < linesInANote)
        first_.push_back(line);
}

void LineTally::add(const LineTally& later) {
    const int total = count_ + later.count_;
    for (const qint64 line : later.first_)
        add(line);
    count_ = total;
}

QString LineTally::lines() const {
    QStringList numbers;
    for (const qint64 line : first_)
        numbers << QString::number(line);
    if (count_ > numbers.size())
        numbers << QStringLiteral("…");
    return (count_ == 1 ? tr("line %1") : tr("lines %1")).arg(numbers.join(u", "));
}

} // namespace separatrix::app
