#pragma once

#include "formats/reader.h"
#include "formats/tables/gathered_points.h"

namespace separatrix::app {

/// Takes points, queries or pasted rows from a table of any format. See reader.h.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    /// Surveys the first rows.
    TableReader(Table table, const Progress& progress);

    ReadResult points(const Choice& choice);
    Choices choicesBeside(const Choice& taken);
    TestPoints testPoints(const Names& training, const ColumnLayout& layout, const Choice& choice);
    Queries queries(const Names& training, const ColumnLayout& layout, const Choice& choice);
    Pasted pasted(const Contents& open);

private:
    [[noreturn]] void fail(const QString& cause) const;
    void surveyAllRows();
    /// Runs `find`, and again on all the rows if the first ones leave a doubt. `advice` is for when the
    /// axes are not there.
    RoleFinding settle(const std::function<RoleFinding()>& find, const QString& advice = {});
    Choices choices(const Roles& suggested, const QString& question);
    [[noreturn]] void askForAxes(const Roles& suggested, const Names& training) const;
    Opened opened(const RoleFinding& finding, const Choice& choice, const GatheredPoints& gathered) const;
    void checkClassesFound(const QStringList& wanted, const GatheredPoints& gathered, std::size_t column);

    Progress progress_;
    std::shared_ptr<const Table> table_; ///< shared with the preview, which outlives the reader
    std::shared_ptr<const Survey> survey_;
};

} // namespace separatrix::app
