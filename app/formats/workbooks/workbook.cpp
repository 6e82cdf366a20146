#include "formats/workbooks/workbook.h"

#include "formats/tables/delimited.h"
#include "formats/workbooks/zip_archive.h"

namespace separatrix::app {
namespace {

class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)
};

std::vector<Worksheet> unpackedSheets(const Input& input, const Progress& progress) {
    ZipArchive archive(input, progress);
    std::vector<Worksheet> sheets;
    if (archive.has("xl/workbook.xml"))
        sheets = xlsxSheets(archive);
    else if (archive.has("content.xml"))
        sheets = odsSheets(archive);
    if (sheets.empty())
        throw FileError(input.name(),
                        Workbook::tr("This is an archive, and not an .xlsx or .ods workbook. Unpack "
                                     "it, or save the table in one of those formats."));
    return sheets;
}

QString sheetNames(const std::vector<Worksheet>& sheets) {
    QStringList names;
    for (const Worksheet& sheet : sheets)
        names << sheet.name;
    return names.join(u", ");
}

Worksheet chosenSheet(const Input& input, const std::vector<Worksheet>& sheets) {
    const SheetWish& wish = input.sheet();
    if (!wish.name.isEmpty()) {
        for (const Worksheet& sheet : sheets)
            if (sheet.name.compare(wish.name, Qt::CaseInsensitive) == 0)
                return sheet;
        if (const std::size_t number = wish.name.toUInt(); number >= 1 && number <= sheets.size())
            return sheets[number - 1];
        if (wish.strict)
            throw FileError(input.name(), Workbook::tr("There is no sheet “%1”. The sheets are: %2.")
                                              .arg(wish.name, sheetNames(sheets)));
    }
    std::vector<Worksheet> withData = sheets;
    std::erase_if(withData,
                  [](const Worksheet& sheet) { return sheet.pointRows == 0 && sheet.uncalculated == 0; });
    if (withData.size() > 1)
        throw AmbiguousSheet(input.name(),
                             Workbook::tr("More than one sheet holds data: %1.").arg(sheetNames(withData)),
                             withData);
    // With no data anywhere, the fullest sheet shows best what is lacking.
    return withData.empty()
               ? std::ranges::max(sheets, {}, [](const Worksheet& sheet) { return sheet.text.size(); })
               : withData.front();
}

} // namespace

std::optional<Table> workbookTable(const Input& input, const Progress& progress) {
    if (input.open()->peek(4) != "PK\x03\x04")
        return std::nullopt;
    if (input.worksheets().empty())
        input.worksheets() = unpackedSheets(input, progress);
    const Worksheet sheet = chosenSheet(input, input.worksheets());
    const QString uncalculated = Workbook::tr(
        "%Ln formula(s) with no stored result counted as empty. Open the workbook in a spreadsheet "
        "and save it again.",
        nullptr, sheet.uncalculated);
    const bool alone = input.worksheets().size() == 1;
    Input text = Input::bytes(sheet.text, alone ? input.name() : input.name() + " [" + sheet.name + ']');
    text.setDecimalMark(input.decimalMark());
    if (sheet.pointRows == 0 && sheet.uncalculated > 0)
        throw FileError(text.name(), uncalculated);
    Table table = delimitedTable(text, TextBlocks::headOf(text), '\t');
    table.format = Format::Workbook;
    if (sheet.uncalculated > 0)
        table.notes << uncalculated;
    return table;
}

} // namespace separatrix::app
