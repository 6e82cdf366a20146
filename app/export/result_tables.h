#pragma once

#include "document/contents.h"
#include "formats/progress.h"

#include <separatrix/two_stage.h>

#include <QIODevice>
#include <QStringList>

// Results as CSV. Each function throws FileError or Cancelled; call it inside writeAtomically().
namespace separatrix::app {

/// A row for each step: step,state,parameter,w0,w1,w2,slope,intercept,errors,margin_gap,best.
void writeStepTable(QIODevice& out, const Search& search, const Progress& progress = {});

/// Queries and what a method says of them.
struct Classified {
    std::span<const Point> queries; ///< NaN where a coordinate is missing
    std::vector<Verdict> verdicts;  ///< one for each query; it has no meaning for an incomplete one
    std::vector<Route> routes;      ///< the same, if staged
    bool staged = false;
};

/// By that method, or with none by mean distance in two stages. Absent where it does not exist for the data.
/// The result refers to `queries`.
Outcome<Classified> classifyQueries(Contents contents, std::optional<Method> method,
                                    std::span<const Point> queries, const std::stop_token& stop = {});
/// The method that answers the markers, as classifyQueries() takes it: mean distance says its stages too.
std::optional<Method> answeringMethod(const Presentation& presentation);

/// A spreadsheet needs a byte-order mark and formulas made text; a script wants the names bare.
enum class Audience : std::uint8_t { Spreadsheet, Script };
/// x,y,class, and stage if there were two.
void writeClassified(QIODevice& out, const Classified& classified, const Names& names,
                     const Progress& progress = {}, Audience audience = Audience::Spreadsheet);

/// Any small table; the first row is its header. Numbers stay numbers, and other cells stay text.
void writeTextTable(QIODevice& out, const QList<QStringList>& rows);

} // namespace separatrix::app
