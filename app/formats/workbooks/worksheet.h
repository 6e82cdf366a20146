#pragma once

#include <QString>

#include <string>
#include <vector>

namespace separatrix::app {

class ZipArchive;

/// A sheet of a workbook as tab-separated text, a line for each row, so that the rules of text apply to it.
struct Worksheet {
    QString name;
    QByteArray text;
    qint64 pointRows = 0; ///< the rows with two numbers or more
    int uncalculated = 0; ///< the formulas with no stored result, which are left empty
};

/// What a cell of a workbook holds.
struct SheetCell {
    std::string field; ///< as delimited text; empty for an empty cell
    bool numeric = false;
    bool uncalculated = false;

    static SheetCell ofText(QString text);
    /// A number as XML has it. Anything else stays text, for the table's rules to report.
    static SheetCell ofNumber(QStringView text);
    static SheetCell ofTruth(QStringView text);
};

/// Makes a Worksheet of cells that come in reading order. Rows and columns count from 0. Throws FileError.
class WorksheetBuilder {
public:
    WorksheetBuilder(QString name, ZipArchive& archive) : archive_(archive), sheet_{std::move(name)} {}

    void addCell(qint64 column, const SheetCell& cell, qint64 times = 1);
    /// The cells since the last call make `times` rows, from that one down.
    void endRow(qint64 row, qint64 times = 1);
    Worksheet finish();

private:
    ZipArchive& archive_;
    Worksheet sheet_;
    qint64 rows_ = 0;
    qint64 width_ = 0;
    QByteArray row_;
    qint64 columns_ = 0; ///< of `row_`
    qint64 numbers_ = 0; ///< in `row_`
};

std::vector<Worksheet> xlsxSheets(ZipArchive& archive);
std::vector<Worksheet> odsSheets(ZipArchive& archive);

} // namespace separatrix::app
