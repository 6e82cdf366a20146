#include "formats/tables/column_roles.h"

#include "formats/tables/delimited_header.h"
#include "formats/tables/layout_match.h"
#include "formats/text/cell_text.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace separatrix::app {
namespace {

using Columns = std::vector<std::size_t>;
using MaybeColumn = std::optional<std::size_t>;

template <class Test>
Columns where(Columns columns, Test test) {
    std::erase_if(columns, std::not_fn(test));
    return columns;
}

Columns firstColumns(std::size_t count) {
    Columns columns(count);
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

bool holds(const Columns& columns, std::size_t column) {
    return std::ranges::binary_search(columns, column);
}

/// Such as "id", "Client ID", "PassengerId" or "№", but not "Humid".
bool isIdTitle(const QString& title) {
    static const QRegularExpression id(
        R"(^(?i:unnamed: 0|index|row|rownames|no\.?|#|№|номер)$|(?<!\p{L})(?i:id)(?!\p{L})|\p{Ll}I[Dd]$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return id.match(title).hasMatch();
}

/// Hands out roles one at a time, from the columns that are still free.
class RoleFinder {
    Q_DECLARE_TR_FUNCTIONS(RoleFinder)

public:
    RoleFinder(const Table& table, const Survey& survey) : table_(table), survey_(survey) {
        for (std::size_t c = 0; c < table.columns.size(); ++c)
            if (table.columns[c].role != Column::Role::Ignored)
                free_.push_back(c);
        dropEmptyColumns();
        dropRowNames();
        finding_.setAside =
            where(firstColumns(table.columns.size()), [&](std::size_t c) { return !holds(free_, c); });
    }

    RoleFinding forPoints(const Choice& choice) {
        takeChosen(choice);
        if (!label_)
            label_ = take(statedLabel());
        if (label_ || !isYTheClass())
            takeAxesByTitle();
        if (!label_ && free_.size() > axesWanted()) {
            label_ = take(likelyLabel(
                choice.positive.isEmpty() ? choice.classes : choice.classes + QStringList{choice.positive}));
            takeAxesByTitle();
        }
        takeAxesInOrder();
        finding_.worthANote = finding_.worthANote || (!free_.empty() && choice.label.isEmpty());
        return finding_;
    }

    RoleFinding forQueries(const Names& training, const ColumnLayout& layout, const Choice& choice) {
        takeChosen(choice);
        takeAxesLike(training, layout);
        return finding_;
    }

    RoleFinding forTestPoints(const Names& training, const ColumnLayout& layout, const Choice& choice) {
        takeChosen(choice);
        if (const QString known = layout.titles.value(static_cast<qsizetype>(layout.label)); !known.isEmpty())
            label_ = take(named(known));
        if (!label_)
            label_ = take(statedLabel());
        const bool alike = std::ssize(table_.columns) == layout.titles.size() && holds(free_, layout.label);
        if (!label_ && alike &&
            (holdsClasses(layout.label, {training.positive}) ||
             holdsClasses(layout.label, {training.negative})))
            label_ = take(layout.label);
        takeAxesNamed(training.x, training.y);
        if (!label_ && free_.size() > axesWanted()) {
            label_ = take(likelyLabel({training.positive, training.negative}));
            finding_.classInDoubt = finding_.ambiguous;
        }
        takeAxesLike(training, layout);
        return finding_;
    }

private:
    void takeAxesLike(const Names& training, const ColumnLayout& layout) {
        takeAxesNamed(training.x, training.y);
        // The axes may have been renamed since the points were read.
        takeAxesNamed(layout.titles.value(static_cast<qsizetype>(layout.x)),
                      layout.titles.value(static_cast<qsizetype>(layout.y)));
        if (free_.size() > axesWanted())
            take(statedLabel());
        takeAxesByTitle();
        // What was not an axis among the points is not one here.
        const QSet<QString> known(layout.titles.begin(), layout.titles.end());
        free_ = where(free_, [&](std::size_t c) { return title(c).isEmpty() || !known.contains(title(c)); });
        if (axesWanted() > 0)
            finding_.worthANote = numeric().size() > axesWanted() || layout.x > layout.y;
        if (axesWanted() == 2)
            takeAxesAsIn(layout);
        if (const Columns codes = coded(); codes.size() == 1 && numeric().size() == axesWanted() + 1)
            take(codes.front());
        takeAxesInOrder();
    }

    const ColumnSurvey& at(std::size_t column) const { return survey_.columns[column]; }
    const QString& title(std::size_t column) const { return table_.columns[column].title; }
    std::size_t axesWanted() const { return (x_ ? 0 : 1) + (y_ ? 0 : 1); }
    bool isNumeric(std::size_t column) const {
        return table_.columns[column].role == Column::Role::Unstated && at(column).numeric();
    }
    Columns numeric() const {
        return where(free_, [&](std::size_t c) { return isNumeric(c); });
    }

    bool hasTitles() const {
        return std::ranges::any_of(table_.columns,
                                   [](const Column& column) { return !column.title.isEmpty(); });
    }
    /// How many classes the column would give; more than any real count if it would not give two.
    qsizetype variety(std::size_t column) const {
        return at(column).classes.size() >= 2 ? at(column).classes.size() : qsizetype{maxSpellings + 1};
    }
    /// The numeric columns that hold just 0 and 1, or −1 and 1, as classes are coded.
    Columns coded() const {
        return where(numeric(), [&](std::size_t c) {
            return variety(c) == 2 && !at(c).allDifferent() &&
                   (holdsClasses(c, {"0", "1"}) || holdsClasses(c, {"-1", "1"}));
        });
    }
    bool looksLikeId(std::size_t column) const {
        constexpr qint64 longerThanChance = 5;
        // Such a title alone does not set a column aside, but it is a poor suggestion.
        static const QRegularExpression code(R"((?i)(?<!\p{L})(code|key|number|код|номер)$)");
        return isIdTitle(title(column)) || code.match(title(column)).hasMatch() ||
               (at(column).serial && at(column).filled >= longerThanChance);
    }

    MaybeColumn take(MaybeColumn column) {
        if (column)
            std::erase(free_, *column);
        return column;
    }

    MaybeColumn named(const QString& name) const {
        const QString key = classKeyOf(name);
        Columns found = where(
            free_, [&](std::size_t c) { return !title(c).isEmpty() && table_.columns[c].name == name; });
        if (found.empty())
            found = where(free_, [&](std::size_t c) { return classKeyOf(title(c)) == key; });
        return found.empty() ? MaybeColumn() : found.front();
    }

    MaybeColumn chosen(const QString& name) {
        if (name.isEmpty())
            return std::nullopt;
        if (const auto column = columnNamed(table_, name))
            return take(column);
        constexpr std::size_t mostListed = 20;
        QStringList names;
        for (std::size_t c = 0; c < std::min(table_.columns.size(), mostListed + 1); ++c)
            names << (c < mostListed ? table_.columns[c].name : QStringLiteral("…"));
        throw FileError(table_.input.name(),
                        tr("There is no column “%1”. The columns are: %2.").arg(name, names.join(u", ")));
    }

    void takeChosen(const Choice& choice) {
        x_ = chosen(choice.x);
        y_ = chosen(choice.y);
        label_ = chosen(choice.label);
        if ((x_ && (x_ == y_ || x_ == label_)) || (y_ && y_ == label_))
            throw FileError(table_.input.name(),
                            tr("The two axes and the class need three different columns."));
    }

    void dropEmptyColumns() {
        const Columns kept = where(free_, [&](std::size_t c) { return at(c).filled > 0; });
        const Columns titled =
            where(free_, [&](std::size_t c) { return at(c).filled > 0 || !title(c).isEmpty(); });
        finding_.tentative = titled.size() > kept.size();
        // Three titles make a table even before it has values.
        if (kept.size() >= 3)
            free_ = kept;
        else if (titled.size() >= 2)
            free_ = titled;
    }

    /// The index of pandas, the row names of R, or a column of IDs.
    void dropRowNames() {
        if (free_.empty() || !hasTitles() || table_.format == Format::Libsvm)
            return;
        const auto mayBeAxis = [&](std::size_t c) { return isNumeric(c) && !isLabelTitle(title(c)); };
        auto axes = std::ranges::count_if(free_, mayBeAxis);
        for (const std::size_t column : Columns(free_)) {
            const bool first = column == free_.front();
            const bool untitledEnd = title(column).isEmpty() && !table_.columns[column].numbered &&
                                     (first || column == free_.back());
            const auto others = axes - (mayBeAxis(column) ? 1 : 0);
            if ((untitledEnd || isIdTitle(title(column))) && at(column).allDifferent() && others >= 2 &&
                (first || free_.size() > 3)) {
                take(column);
                axes = others;
            }
        }
    }

    MaybeColumn statedLabel() const {
        Columns found =
            where(free_, [&](std::size_t c) { return table_.columns[c].role == Column::Role::Label; });
        if (found.empty())
            found = where(free_, [&](std::size_t c) { return isLabelTitle(title(c)); });
        return found.size() == 1 ? found.front() : MaybeColumn();
    }

    void takeAxesNamed(const QString& x, const QString& y) {
        if (!x_ && !x.isEmpty())
            x_ = take(named(x));
        if (!y_ && !y.isEmpty())
            y_ = take(named(y));
    }

    void takeAxesByTitle() {
        for (const AxisTitles& titles : knownAxisTitles) {
            const MaybeColumn x = named(titles.x.toString());
            const MaybeColumn y = named(titles.y.toString());
            // Beside a z, or a third measure such as weight, they are two of several and not the two.
            const bool alone = titles.x == u"x" ? !named(QStringLiteral("z")) : numeric().size() == 2;
            if (x_ || y_ || !x || !y || !alone || !isNumeric(*x) || !isNumeric(*y) ||
                table_.columns[*y].verbatim)
                continue;
            x_ = take(x);
            y_ = take(y);
            finding_.worthANote = finding_.worthANote || x > y;
        }
    }

    /// Machine learning calls the class y. It is, where no other column is more like one.
    bool isYTheClass() {
        const MaybeColumn y = named(QStringLiteral("y"));
        const MaybeColumn x = named(QStringLiteral("x"));
        if (!x || !y || free_.size() < 3 || at(*y).allDifferent())
            return false;
        const bool fewest = std::ranges::all_of(free_, [&](std::size_t c) {
            return c == x || c == y || (isNumeric(c) && !at(c).hasAtMost(variety(*y)) && at(*y).spellings);
        });
        finding_.ambiguous = finding_.classInDoubt = fewest && y != free_.back();
        return fewest;
    }

    void takeAxesAsIn(const ColumnLayout& layout) {
        const Columns numbers = numeric();
        for (const Columns& here : {firstColumns(table_.columns.size()), free_, numbers}) {
            const auto readings = axesAsIn(layout, survey_, here, numbers);
            if (readings.empty())
                continue;
            x_ = take(readings.begin()->first);
            y_ = take(readings.begin()->second);
            finding_.ambiguous = readings.size() > 1;
            return;
        }
    }

    void takeAxesInOrder() {
        const bool both = axesWanted() == 2;
        finding_.ambiguous = finding_.ambiguous || (axesWanted() > 0 && numeric().size() > axesWanted());
        // Measures first, then grades and counts, then yes-or-no columns, then IDs. Where numbers are
        // lacking, reading the text as numbers names the first bad cell.
        const auto rank = [&](std::size_t c) {
            constexpr qsizetype fewGrades = 10;
            const bool graded = at(c).hasAtMost(fewGrades) && at(c).filled > 2 * fewGrades;
            return std::tuple(!isNumeric(c), looksLikeId(c), at(c).hasAtMost(2), graded);
        };
        for (MaybeColumn* axis : {&x_, &y_})
            if (!*axis && !free_.empty())
                *axis = take(std::ranges::min(free_, {}, rank));
        if (both && x_ && y_ && x_ > y_)
            std::swap(x_, y_);
        if (x_ && y_)
            finding_.roles = Roles{*x_, *y_, label_};
    }

    bool holdsClasses(std::size_t column, const QStringList& wanted) const {
        return std::ranges::all_of(wanted, [&](const QString& name) {
            return std::ranges::any_of(at(column).offeredClasses(), [&](const ClassCount& held) {
                return classKeyOf(held.name) == classKeyOf(name);
            });
        });
    }

    /// The columns that are most like one of classes, by their values.
    Columns likeClasses() const {
        const Columns text = where(free_, [&](std::size_t c) { return !isNumeric(c); });
        const Columns few = numeric().size() > axesWanted()
                                ? where(numeric(), [&](std::size_t c) { return at(c).hasAtMost(2); })
                                : Columns();
        // Names of rows and a remark that never changes come last.
        const auto sorts = [&](std::size_t c) { return !at(c).allDifferent() && !at(c).hasAtMost(1); };
        for (const Columns& likely : {where(text, sorts), text.empty() ? few : where(few, sorts), text})
            if (!likely.empty())
                return likely;
        return {};
    }

    std::size_t likelyLabel(const QStringList& wanted) {
        if (free_.size() == 1)
            return free_.front();
        const Columns holders =
            where(free_, [&](std::size_t c) { return !wanted.empty() && holdsClasses(c, wanted); });
        if (holders.size() == 1)
            return holders.front();
        const Columns likely = holders.empty() ? likeClasses() : holders;
        const Columns codes = coded();
        const bool numberToSpare = numeric().size() > axesWanted();
        const Columns offered = where(free_, [&](std::size_t c) {
            return likely.empty() || holds(likely, c) || (holds(codes, c) && numberToSpare);
        });
        const std::size_t best =
            *std::min_element(offered.rbegin(), offered.rend(), [&](std::size_t a, std::size_t b) {
                return std::pair(isIdTitle(title(a)), variety(a)) <
                       std::pair(isIdTitle(title(b)), variety(b));
            });
        const std::size_t rivals = codes.size() - (holds(codes, best) ? 1 : 0);
        // More rows may show a second value in a column that has one so far, or a third.
        finding_.tentative =
            finding_.tentative || likely.size() != 1 ||
            std::ranges::any_of(free_, [&](std::size_t c) { return c != best && at(c).hasAtMost(2); });
        if (likely.size() == 1 && offered.size() == 1 && rivals == 0)
            return best;
        // In a truth table, or in three columns with no titles, the class is the last by custom.
        if (free_.size() == 3 && holds(likely, free_.back()) && (rivals != 1 || !hasTitles())) {
            finding_.worthANote = survey_.rows > 0 && isNumeric(free_.back());
            return free_.back();
        }
        finding_.ambiguous = numeric().size() >= axesWanted();
        finding_.classInDoubt = !likely.empty();
        return best;
    }

    const Table& table_;
    const Survey& survey_;
    Columns free_;
    MaybeColumn x_;
    MaybeColumn y_;
    MaybeColumn label_;
    RoleFinding finding_;
};

} // namespace

std::optional<std::size_t> columnNamed(const Table& table, const QString& name) {
    auto found = std::ranges::find(table.columns, name, &Column::name);
    if (found == table.columns.end())
        found = std::ranges::find(table.columns, classKeyOf(name),
                                  [](const Column& column) { return classKeyOf(column.name); });
    if (found != table.columns.end())
        return static_cast<std::size_t>(found - table.columns.begin());
    const std::size_t number = name.toUInt();
    return number >= 1 && number <= table.columns.size() ? number - 1 : MaybeColumn();
}

RoleFinding findRoles(const Table& table, const Survey& survey, const Choice& choice) {
    return RoleFinder(table, survey).forPoints(choice);
}

RoleFinding findQueryRoles(const Table& table, const Survey& survey, const Names& training,
                           const ColumnLayout& layout, const Choice& choice) {
    return RoleFinder(table, survey).forQueries(training, layout, choice);
}

RoleFinding findTestRoles(const Table& table, const Survey& survey, const Names& training,
                          const ColumnLayout& layout, const Choice& choice) {
    return RoleFinder(table, survey).forTestPoints(training, layout, choice);
}

} // namespace separatrix::app
