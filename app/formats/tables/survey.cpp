#include "formats/tables/survey.h"

#include "formats/text/cell_text.h"
#include "language/number_text.h"

#include <cmath>
#include <random>

namespace separatrix::app {
namespace {

constexpr qint64 rowsToTellBy = 1000;
constexpr std::size_t mostSampleRows = 4000;
constexpr std::size_t mostSampleBytes = std::size_t{32} << 20;
constexpr std::size_t mostSpellingsInAll = 400'000;
constexpr std::size_t longestClassName = 200;

class Surveyor {
public:
    explicit Surveyor(const Table& table)
        : table_(table),
          seen_(table.columns.size()),
          spellingLimit_(std::clamp<std::size_t>(mostSpellingsInAll / (seen_.size() + 1), 4, maxSpellings)) {
        survey_.columns.resize(seen_.size());
    }

    qint64 rows() const { return survey_.rows; }

    void add(const Row& row) {
        if (isEmptyRow(row))
            return;
        table_.checkRowCount(static_cast<std::size_t>(++survey_.rows));
        for (const Cell& cell : row.cells) {
            ++seen_[cell.column];
            count(cell.column, cell.text, 1);
        }
        sample(row);
    }

    Survey finish() {
        for (std::size_t c = 0; c < seen_.size(); ++c) {
            ColumnSurvey& column = survey_.columns[c];
            if (seen_[c] < survey_.rows)
                count(c, table_.columns[c].omitted, survey_.rows - seen_[c]);
            if (column.spellings)
                column.classes = column.spellings->classes().list;
        }
        return std::move(survey_);
    }

private:
    void count(std::size_t index, std::string_view text, qint64 times) {
        ColumnSurvey& column = survey_.columns[index];
        if (table_.columns[index].lacks(text)) {
            if (isMissingWord(text))
                column.missingWords.add(text, times);
            return;
        }
        if (column.filled < rowsToTellBy) {
            const double value = numberOrNan(text, DecimalMark::Point);
            (std::isnan(value) ? column.words : column.numbers) += times;
            column.serial = column.serial && (column.filled == 0 || value == column.last + 1);
            column.last = value;
        }
        column.filled += times;
        if (column.spellings &&
            (text.size() > longestClassName || column.spellings->add(text, times) >= spellingLimit_))
            column.spellings.reset();
    }

    /// Reservoir sampling, so that a file sorted by class shows every class.
    void sample(const Row& row) {
        std::vector<KeptRow>& kept = survey_.sample;
        const std::size_t slot = random_() % static_cast<std::size_t>(survey_.rows);
        if (static_cast<std::size_t>(survey_.rows) == kept.size() + 1 && kept.size() < mostSampleRows &&
            sampleBytes_ < mostSampleBytes) {
            kept.emplace_back(row);
            for (const Cell& cell : row.cells)
                sampleBytes_ += sizeof(Cell) + cell.text.size();
        } else if (slot < kept.size()) {
            kept[slot] = KeptRow(row);
        }
    }

    const Table& table_;
    std::vector<qint64> seen_; ///< the rows that have a cell for each column
    std::size_t spellingLimit_;
    std::size_t sampleBytes_ = 0;
    std::mt19937_64 random_;
    Survey survey_;
};

} // namespace

KeptRow::KeptRow(const Row& row) : line_(row.line), cells_(row.cells.begin(), row.cells.end()) {
    std::string all;
    for (const Cell& cell : cells_)
        all += cell.text;
    text_ = std::make_unique<const std::string>(std::move(all));
    std::string_view rest = *text_;
    for (Cell& cell : cells_) {
        cell.text = rest.substr(0, cell.text.size());
        rest.remove_prefix(cell.text.size());
    }
}

Survey surveyOf(const Table& table, SurveyExtent extent, const Progress& progress) {
    Surveyor surveyor(table);
    TextBlocks blocks(table.input, table.firstLine);
    bool whole = true;
    while (whole) {
        progress.reached(blocks.fractionRead());
        auto block = blocks.next();
        if (!block)
            break;
        table.split(*block, [&](const Row& row) {
            whole = extent == SurveyExtent::AllRows || surveyor.rows() < rowsToTellBy;
            if (whole)
                surveyor.add(row);
        });
    }
    Survey survey = surveyor.finish();
    survey.whole = whole;
    return survey;
}

} // namespace separatrix::app
