#pragma once

#include "document/analysis.h"
#include "document/wording.h"

namespace separatrix::app {

/// One method beside the others.
struct ComparisonRow {
    std::optional<Method> method; ///< unset for the user's own line
    Outcome<RatedLine> line;
    Outcome<std::size_t> errors;
    std::size_t ties = 0;
    Outcome<CrossValidation> crossValidation;

    /// In the current language.
    QString title() const;
};

/// What the table needs, with or without its slow last column.
Request comparisonRequest(const Contents& contents, std::uint64_t seed, bool crossValidated);
/// A row for each method, then one for the user's own line if they have drawn it.
std::vector<ComparisonRow> comparisonRows(const Analysis& analysis);
/// A header and the rows, at full precision and in every language alike.
QList<QStringList> comparisonTable(const Analysis& analysis);
/// A line of text for each method that has a line.
QString equationList(const Analysis& analysis, Notation notation);

} // namespace separatrix::app
