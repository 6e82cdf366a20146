#include "formats/workbooks/worksheet.h"

#include "formats/tables/table.h"
#include "formats/text/cell_text.h"
#include "formats/workbooks/zip_archive.h"
#include "language/number_text.h"

namespace separatrix::app {

SheetCell SheetCell::ofText(QString text) {
    // A break inside a cell would put lines and rows out of step.
    std::ranges::replace_if(
        text, [](QChar c) { return c < u' '; }, u' ');
    return {quotedField(text.trimmed())};
}

SheetCell SheetCell::ofNumber(QStringView text) {
    const std::optional<double> value =
        parseNumber(text.trimmed().toUtf8().toStdString(), DecimalMark::Point);
    if (!value)
        return ofText(text.toString());
    std::string field = numberText(*value);
    // Beside text cells with decimal commas, "1.234" would be taken for thousands.
    if (field.size() > 4 && field[field.size() - 4] == '.')
        field += '0';
    return {std::move(field), true};
}

SheetCell SheetCell::ofTruth(QStringView text) {
    return {text == u"1" || text == u"true" ? "TRUE" : "FALSE"};
}

void WorksheetBuilder::addCell(qint64 column, const SheetCell& cell, qint64 times) {
    sheet_.uncalculated += cell.uncalculated ? 1 : 0;
    if (cell.field.empty())
        return;
    if (column < columns_ || column + times > qint64{maxColumns})
        archive_.refuseAsDamaged();
    archive_.countCellBytes(column - columns_ + times * (std::ssize(cell.field) + 1));
    row_.append(column - columns_, '\t');
    for (qint64 i = 0; i < times; ++i)
        row_.append(cell.field).append('\t');
    columns_ = column + times;
    numbers_ += cell.numeric || isNumber(cell.field) ? times : 0;
}

void WorksheetBuilder::endRow(qint64 row, qint64 times) {
    if (row_.isEmpty())
        return;
    if (row < rows_)
        archive_.refuseAsDamaged();
    archive_.countCellBytes(2 * (row - rows_) + (times - 1) * row_.size());
    row_.back() = '\n';
    // An empty row is not a blank line: among queries it keeps its place.
    sheet_.text.append(QByteArray("\t\n").repeated(row - rows_)).append(row_.repeated(times));
    sheet_.pointRows += std::exchange(numbers_, 0) >= 2 ? times : 0;
    rows_ = row + times;
    width_ = std::max(width_, std::exchange(columns_, 0));
    row_.resize(0);
}

Worksheet WorksheetBuilder::finish() {
    // The rows in which the header is sought are filled out, as a spreadsheet's own CSV files are.
    QByteArray head;
    qsizetype end = 0;
    for (qint64 row = 0; row < std::min(rows_, TextBlocks::mostHeadLines); ++row) {
        const QByteArray line = sheet_.text.sliced(end, sheet_.text.indexOf('\n', end) - end);
        const qint64 lacking = std::max<qint64>(width_ - 1 - line.count('\t'), 0);
        archive_.countCellBytes(lacking);
        head.append(line).append(lacking, '\t').append('\n');
        end += line.size() + 1;
    }
    sheet_.text.replace(0, end, head);
    return std::move(sheet_);
}

} // namespace separatrix::app
