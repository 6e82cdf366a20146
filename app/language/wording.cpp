#include "language/wording.h"

#include <separatrix/fits.h>

#include <algorithm>
#include <functional>
#include <numbers>

namespace separatrix::app {

QString Wording::reason(Absence absence) {
    switch (absence) {
    case Absence::NotComputed:
        return tr("Working…");
    case Absence::NoPoints:
        return tr("There are no points yet. Add some of each class.");
    case Absence::OneClass:
        return tr("There is only one class. Add points of the other.");
    case Absence::NotSeparable:
        return tr("No line separates the classes: they overlap or touch.");
    case Absence::CentroidsCoincide:
        return tr("The two centroids coincide.");
    case Absence::EmptyFan:
        return tr("The fan is empty: every line with equal mean margins makes more errors than are allowed.");
    case Absence::NoZeroErrorStep:
        return tr("The search tried no line that is free of errors.");
    case Absence::BadRange:
        return tr("The search needs from 1 to 1,000,000 steps. Change its start, step or end.");
    case Absence::IdenticalClasses:
        return tr("The classes are identical, so every point ties.");
    case Absence::NoBoundary:
        return tr("One class wins everywhere here, so there is no boundary.");
    case Absence::ClosedBoundary:
        return tr("The boundary is a closed loop, so no line can stand for it.");
    case Absence::SeveralBranches:
        return tr("The boundary has several branches, so no line can stand for it.");
    case Absence::UnresolvedBoundary:
        return tr(
            "The classes lie so close together, for their extent, that this cannot be worked out in full. "
            "Standardising the axes, or zooming in, may help.");
    case Absence::NotALine:
        return tr("This boundary is a curve, not a line.");
    case Absence::TooFewPoints:
        return tr("There are too few points to hold some out.");
    case Absence::LineMissesData:
        return tr("No line through the data does as well as giving every point one class.");
    case Absence::OverBudget:
        return tr("The classes are so alike that the fewest errors could not be proven.");
    case Absence::AllowanceTooLow:
        return tr("No line makes as few errors as are allowed.");
    case Absence::NoAllowedStep:
        return tr("The search tried no line within the errors allowed.");
    case Absence::SingularCovariance:
        return tr("The points lie on one line, so no Gaussian fits them.");
    case Absence::FewerThanK:
        return tr("There are fewer points than neighbours to ask. Choose a smaller k.");
    case Absence::TooManyPoints:
        return tr("The kernel SVM fits at most %L1 points. Hold some out, or choose another method.")
            .arg(maxKernelSvmPoints);
    case Absence::NoDirection:
        return tr("No direction tells the classes apart, so there is no line.");
    case Absence::NoTestPoints:
        return tr("There is no test set yet.");
    case Absence::NoParameter:
        return tr("The chosen method has no parameter to sweep. Choose one with a slider, such as nearest "
                  "neighbours.");
    }
    Q_UNREACHABLE();
}

QString Wording::shortReason(Absence absence) {
    switch (absence) {
    case Absence::NotComputed:
        return QStringLiteral("…");
    case Absence::NoPoints:
    case Absence::OneClass:
        return tr("needs two classes");
    case Absence::NotSeparable:
        return tr("not separable");
    case Absence::CentroidsCoincide:
        return tr("centroids coincide");
    case Absence::EmptyFan:
        return tr("empty fan");
    case Absence::NoZeroErrorStep:
        return tr("no zero-error line");
    case Absence::BadRange:
        return tr("bad search range");
    case Absence::IdenticalClasses:
        return tr("identical classes");
    case Absence::NoBoundary:
        return tr("no boundary");
    case Absence::ClosedBoundary:
        return tr("closed boundary");
    case Absence::SeveralBranches:
        return tr("several branches");
    case Absence::UnresolvedBoundary:
        return tr("classes nearly coincide");
    case Absence::NotALine:
        return tr("a curve");
    case Absence::TooFewPoints:
        return tr("too few points");
    case Absence::LineMissesData:
        return tr("no useful line");
    case Absence::OverBudget:
        return tr("classes too alike");
    case Absence::AllowanceTooLow:
        return tr("too few errors allowed");
    case Absence::NoAllowedStep:
        return tr("no allowed line");
    case Absence::SingularCovariance:
        return tr("points on one line");
    case Absence::FewerThanK:
        return tr("k above the count");
    case Absence::TooManyPoints:
        return tr("too many points");
    case Absence::NoDirection:
        return tr("no direction");
    case Absence::NoTestPoints:
        return tr("no test set");
    case Absence::NoParameter:
        return tr("no parameter");
    }
    Q_UNREACHABLE();
}

QString Wording::search(SearchKind kind) {
    switch (kind) {
    case SearchKind::Slope:
        return tr("Slope");
    case SearchKind::Turn:
        return tr("Turn");
    case SearchKind::SlopeIntercept:
        return tr("Slope and intercept");
    case SearchKind::Perceptron:
        return tr("Perceptron");
    }
    Q_UNREACHABLE();
}

QString Wording::route(Route route) {
    switch (route) {
    case Route::LineAndTableAgree:
        return tr("Stage 1, fast: the line and a table of ready answers agree here.");
    case Route::TableAlone:
        return tr("Stage 1, fast: a table of ready answers is sure here.");
    case Route::BetweenLineAndBoundary:
        return tr("Stage 2, refined: it lies between the line and the boundary.");
    case Route::NearBoundary:
        return tr("Stage 2, refined: it is too near the boundary for a ready answer.");
    case Route::OutsideTable:
        return tr("Stage 2, refined: it lies outside the table of ready answers.");
    }
    Q_UNREACHABLE();
}

QString Wording::errors(std::size_t count, std::size_t ties) {
    const QString text = count == 0 ? tr("no errors") : tr("%Ln error(s)", nullptr, static_cast<int>(count));
    return ties == 0 ? text : text + ", " + tr("%Ln tie(s)", nullptr, static_cast<int>(ties));
}

QString Wording::errorRange(std::size_t from, std::size_t to) {
    return from == to ? errors(to) : tr("%L1 to %Ln error(s)", nullptr, static_cast<int>(to)).arg(from);
}

QString Wording::tally(std::size_t errors, std::size_t ties, std::size_t count) {
    QString text = QStringLiteral("%L1").arg(errors);
    if (ties > 0)
        text += " + " + tr("%Ln tie(s)", nullptr, static_cast<int>(ties));
    return text + " (" + percentage(errors + ties, count) + ')';
}

QString Wording::percentage(std::size_t part, std::size_t whole) {
    return number(100.0 * static_cast<double>(part) / static_cast<double>(whole), 2) + '%';
}

QString Wording::setting(const Parameter& parameter, double value) {
    return QString::fromUtf8(parameter.name) + " = " + number(value, 3);
}

QString Wording::points(std::size_t count) {
    return tr("%Ln point(s)", nullptr, static_cast<int>(count));
}

QString Wording::gap(double marginGap) {
    return tr("margin gap %1").arg(number(marginGap));
}

QString Wording::margin(double margin) {
    return tr("margin %1").arg(number(margin, 3));
}

QString Wording::slopes(const Fan& fan) {
    const auto slopeAt = [](double degrees, int signOfInfinity) {
        const double slope = std::tan(degrees / 180 * std::numbers::pi);
        constexpr double rounding = 1e-14;
        if (std::abs(slope) * rounding > 1)
            return QString(signOfInfinity < 0 ? "−∞" : "∞");
        return number(std::abs(slope) < rounding ? 0 : slope, 3);
    };
    const bool throughVertical = fan.fromDegrees < 90 ? fan.toDegrees > 90 : fan.toDegrees > 270;
    return (throughVertical ? tr("slopes above %1 or below %2") : tr("slopes from %1 to %2"))
        .arg(slopeAt(fan.fromDegrees, -1), slopeAt(fan.toDegrees, 1));
}

QString Wording::slopes(std::span<const Fan> fans) {
    return fans.size() == 1 ? slopes(fans.front())
                            : tr("%Ln separate run(s) of slopes", nullptr, static_cast<int>(fans.size()));
}

QString Wording::atMost(std::size_t errors) {
    return errors == 0 ? tr("no errors") : tr("at most %Ln error(s)", nullptr, static_cast<int>(errors));
}

QString Wording::fewest(const ErrorBounds& bounds) {
    if (!bounds.exact())
        return tr("the best line makes between %L1 and %L2 errors").arg(bounds.atLeast).arg(bounds.errors);
    return bounds.errors == 0
               ? tr("a line can separate the classes")
               : tr("no line makes fewer than %Ln error(s)", nullptr, static_cast<int>(bounds.errors));
}

QString Wording::price(const Price& price, const Names& names) {
    const Label cheaper = price.positive <= price.negative ? Label::Positive : Label::Negative;
    const auto [low, high] = std::minmax(price.positive, price.negative);
    return tr("%1: %Ln error(s) at best; %2: %3", nullptr, static_cast<int>(low))
        .arg(shown(names).of(cheaper), shown(names).of(opposite(cheaper)),
             QLocale().toString(qulonglong{high}));
}

QString Wording::step(std::size_t index, const Search& search) {
    return tr("Step %L1 of %L2").arg(index + 1).arg(search.steps.size());
}

QString Wording::rating(const SearchStep& step, const Search& search) {
    if (step.errors == 0 && search.allowed == 0 && (!step.separates() || search.zeroError.empty()))
        return tr("touches both classes, so it separates nothing");
    return errors(step.errors, search.allowed > 0 ? step.ties : 0);
}

QString Wording::listed(const QStringList& facts) {
    return facts.join(factSeparator);
}

QString Wording::unbroken(const QString& listedFacts) {
    constexpr qsizetype longestUnbroken = 34;
    QStringList facts = listedFacts.split(factSeparator);
    for (QString& fact : facts)
        if (fact.size() <= longestUnbroken)
            fact.replace(' ', QChar::Nbsp);
    return listed(facts);
}

Names Wording::shown(const Names& names) {
    const Names given;
    const auto bug = [&](const QString& name) {
        return name == given.positive ? tr("beetle") : name == given.negative ? tr("caterpillar") : name;
    };
    return {bug(names.positive), bug(names.negative), names.x == given.x ? tr("width") : names.x,
            names.y == given.y ? tr("length") : names.y};
}

QString Wording::verdict(Verdict verdict, const Names& names) {
    if (verdict != Verdict::Tie)
        return shown(names).of(static_cast<Label>(verdict));
    const bool taken = QStringList{names.positive, names.negative}.contains(tr("tie"), Qt::CaseInsensitive);
    return taken ? tr("tie (no class)") : tr("tie");
}

std::optional<QString> Wording::swamping(const Dataset& data, const Names& names) {
    // At this ratio of deviations, the smaller axis has under 4% of a typical squared distance.
    constexpr double swampingRatio = 5;
    if (data.metric() != Metric::Plain || data.incomplete())
        return std::nullopt;
    const Point spread = data.deviations();
    const double ratio = std::max(spread.x / spread.y, spread.y / spread.x);
    if (ratio < swampingRatio)
        return std::nullopt;
    // An axis that does not vary has nothing to be drowned.
    const Rect bounds = *boundsOf(data.points());
    if (bounds.width() == 0 || bounds.height() == 0)
        return std::nullopt;
    const Names shownNames = shown(names);
    return tr("“%1” varies %2 times as much as “%3”, so it all but decides every distance.")
        .arg(spread.x > spread.y ? shownNames.x : shownNames.y, number(ratio, 2),
             spread.x > spread.y ? shownNames.y : shownNames.x);
}

QStringList Wording::reasons(const Explanation& why, const Setup& setup) {
    QStringList lines;
    if (why.distances) {
        const auto [nearer, farther] = std::minmax(why.distances->toPositive, why.distances->toNegative);
        lines << tr("mean distance %1 against %2")
                     .arg(distinct(nearer, *why.score), distinct(farther, *why.score));
    }
    if (why.hasMargins)
        lines << (std::abs(*why.score) < 1 ? tr("between the margins") : tr("beyond its margin"));
    if (why.probability) {
        // No fit is ever certain, however the digits round.
        const double percent = 100 * std::max(*why.probability, 1 - *why.probability);
        lines << (percent > 99.9 ? tr("over %1% likely").arg(number(99.9))
                                 : tr("%1% likely").arg(number(percent, 3)));
    }
    if (const auto voters = std::ssize(why.neighbours); voters > 0) {
        const auto positive = std::ranges::count(why.neighbours, Label::Positive, &LabelledPoint::label);
        lines << tr("%L1 of %Ln neighbour(s)", nullptr, static_cast<int>(voters))
                     .arg(std::max(positive, voters - positive));
    }
    // A deep tree's last questions are the ones that matter near the query.
    constexpr std::size_t mostQuestions = 5;
    if (why.path.size() > mostQuestions)
        lines << QStringLiteral("…");
    const Names names = shown(setup.names);
    for (const Comparison& cut : std::span(why.path).last(std::min(why.path.size(), mostQuestions)))
        lines << (cut.alongY ? names.y : names.x).simplified() + (cut.above ? " > " : " ≤ ") +
                     coordinate(cut.threshold, cut.alongY ? setup.frame.height() : setup.frame.width());
    return lines;
}

} // namespace separatrix::app
