#pragma once

#include "formats/tables/class_names.h"
#include "formats/tables/table.h"

namespace separatrix::app {

/// More different values than this, and a column is not one of classes.
inline constexpr std::size_t maxSpellings = 1000;

struct ColumnSurvey {
    qint64 filled = 0;  ///< the cells that are not missing
    qint64 numbers = 0; ///< among the first cells
    qint64 words = 0;
    bool serial = true; ///< whether each of those is one more than the last
    double last = 0;
    Spellings missingWords;                            ///< such as NA
    std::optional<Spellings> spellings{std::in_place}; ///< unset once there are too many
    QList<ClassCount> classes;                         ///< made of those at the end

    /// One bad cell does not make a column of numbers text: it is to be reported.
    bool numeric() const { return numbers >= words; }
    bool allDifferent() const { return !spellings || classes.size() == filled; }
    /// All that the user may name as a class.
    QList<ClassCount> offeredClasses() const {
        return spellings ? classes + missingWords.classes().list : classes;
    }
    bool hasAtMost(qsizetype count) const { return spellings && classes.size() <= count; }
};

/// A row that outlives its block.
class KeptRow {
public:
    explicit KeptRow(const Row& row);
    Row row() const { return {line_, cells_}; }

private:
    qint64 line_;
    std::unique_ptr<const std::string> text_;
    std::vector<Cell> cells_;
};

/// What the columns of a table hold. Its size is bounded, however large the table is.
struct Survey {
    std::vector<ColumnSurvey> columns;
    qint64 rows = 0;
    bool whole = true;           ///< false if only the first rows were seen
    std::vector<KeptRow> sample; ///< spread over the rows seen
};

enum class SurveyExtent : std::uint8_t { FirstRows, AllRows };
Survey surveyOf(const Table& table, SurveyExtent extent, const Progress& progress);

} // namespace separatrix::app
