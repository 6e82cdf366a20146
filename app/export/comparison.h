#pragma once

#include "analysis/analysis.h"
#include "language/wording.h"

namespace separatrix::app {

/// One method, or the user's own line, beside the others.
struct ComparisonRow {
    LayerId id;
    Outcome<RatedLine> line;
    Outcome<Score> training;
    Outcome<Score> test;
    Outcome<CrossValidation> crossValidation; ///< never for the user's own line

    /// In files.
    QString name() const;
};

/// Each method's line, and the user's own if they have drawn it.
Needs equationNeeds(const Contents& contents);
/// What the table needs, but for its slow cross-validation.
Needs comparisonNeeds(const Contents& contents);
/// A row for each method, then one for the user's own line if it was asked for.
std::vector<ComparisonRow> comparisonRows(const Analysis& analysis);
/// A header and the rows, at full precision and in every language alike.
QList<QStringList> comparisonTable(const Analysis& analysis);
/// A line of text for each method that has a line.
QString equationList(const Analysis& analysis, Notation notation);

} // namespace separatrix::app
