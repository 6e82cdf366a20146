#pragma once

#include "formats/tables/table.h"
#include "formats/workbooks/worksheet.h"

namespace separatrix::app {

/// More than one sheet of a workbook holds data, and none was named.
class AmbiguousSheet : public FileError {
public:
    AmbiguousSheet(QString file, QString cause, std::vector<Worksheet> sheets)
        : FileError(std::move(file), std::move(cause)), sheets_(std::move(sheets)) {}

    const std::vector<Worksheet>& sheets() const { return sheets_; }

private:
    std::vector<Worksheet> sheets_;
};

/// A sheet of an .xlsx or .ods file. Nothing unless the input is a ZIP archive. Throws AmbiguousSheet,
/// another FileError, or Cancelled.
std::optional<Table> workbookTable(const Input& input, const Progress& progress);

} // namespace separatrix::app
