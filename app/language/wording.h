#pragma once

#include "document/contents.h"

#include <separatrix/fewest_errors.h>
#include <separatrix/rating.h>
#include <separatrix/region.h>
#include <separatrix/score.h>
#include <separatrix/two_stage.h>

#include <QCoreApplication>
#include <QLocale>

namespace separatrix::app {

/// The words and numbers that the window, the figures and the command line share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Why something does not exist, as a sentence.
    static QString reason(Absence absence);
    /// The same in a few words, for a table cell.
    static QString shortReason(Absence absence);
    static QString greenLine() { return tr("Green line"); }
    static QString brownLine() { return tr("Brown line"); }
    static QString search(SearchKind kind);
    /// Which stage decided and why.
    static QString route(Route route);
    /// "3 errors", and the ties beside them if there are any.
    static QString errors(std::size_t count, std::size_t ties = 0);
    static QString errors(const Score& score) { return errors(score.errors(), score.ties()); }
    /// "4 to 7 errors".
    static QString errorRange(std::size_t from, std::size_t to);
    /// "3 (7.5%)" or "3 + 1 tie (10%)", where the share is of errors and ties together.
    static QString tally(std::size_t errors, std::size_t ties, std::size_t count);
    static QString tally(const Score& score) { return tally(score.errors(), score.ties(), score.count()); }
    /// "k = 5".
    static QString setting(const Parameter& parameter, double value);
    static QString percentage(std::size_t part, std::size_t whole);
    /// Of errors and ties together.
    static QString shareMissed(const Score& score) { return percentage(score.missed(), score.count()); }
    static QString points(std::size_t count);

    static QString gap(double marginGap);
    static QString margin(double margin);
    /// "slopes from 0.54 to 5". Angles would mislead where the axes have different scales.
    static QString slopes(const Fan& fan);
    /// The same for each of a few fans, or how many they are.
    static QString slopes(std::span<const Fan> fans);
    /// "no errors" or "at most 5 errors".
    static QString atMost(std::size_t errors);
    /// What is proven of the fewest errors: "no line makes fewer than 3 errors".
    static QString fewest(const ErrorBounds& bounds);
    /// "beetle: 3 errors at best; caterpillar: 5", the cheaper answer first.
    static QString price(const Price& price, const Names& names);
    /// "Step 3 of 27".
    static QString step(std::size_t index, const Search& search);
    /// The errors of a step, and its ties where they count against an allowance.
    static QString rating(const SearchStep& step, const Search& search);
    /// Not a dot, which between two numbers would read as a product.
    static inline const QString factSeparator = QStringLiteral("; ");
    /// Short facts side by side.
    static QString listed(const QStringList& facts);
    /// The same, for a narrow label to break between the facts and not inside one.
    static QString unbroken(const QString& listedFacts);

    /// The names as shown: those that the user has not changed are translated.
    static Names shown(const Names& names);
    /// A few short lines on why a query got its verdict.
    static QStringList reasons(const Explanation& why, const Setup& setup);
    /// A sentence if one axis all but decides every distance; else nothing.
    static std::optional<QString> swamping(const Dataset& data, const Names& names);
    static QString verdict(Verdict verdict, const Names& names);

    /// To `digits` significant digits, for reading.
    static QString number(double value, int digits = 4);
    /// With enough digits to tell it from a value `difference` away.
    static QString distinct(double value, double difference);
    /// With enough digits to place the value to a part in 1,000 of `span`.
    static QString coordinate(double value, double span);
    static QString point(Point p, const Rect& frame);
    /// "y = 1.9x + 3" or "x = 20", with enough digits to redraw the line inside `frame`.
    static QString equation(const Line& line, const Rect& frame);
};

enum class Notation : std::uint8_t { Text, Latex };
/// The equation at full precision and in every locale alike, for pasting elsewhere.
QString exactEquation(const Line& line, Notation notation);

} // namespace separatrix::app
