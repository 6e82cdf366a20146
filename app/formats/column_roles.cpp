#include "formats/column_roles.h"

#include "formats/cell_text.h"
#include "formats/delimited_header.h"

namespace separatrix::app {
namespace {

using Columns = std::vector<std::size_t>;
using MaybeColumn = std::optional<std::size_t>;

template <class Test>
Columns where(Columns columns, Test test) {
    std::erase_if(columns, std::not_fn(test));
    return columns;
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
    }

    RoleFinding forPoints(const Choice& choice) {
        x_ = chosen(choice.x);
        y_ = chosen(choice.y);
        label_ = chosen(choice.label);
        if ((x_ && (x_ == y_ || x_ == label_)) || (y_ && y_ == label_))
            throw FileError(table_.input.name(),
                            tr("The two axes and the class need three different columns."));
        if (!label_)
            label_ = take(statedLabel());
        takeAxesByTitle();
        if (!label_ && free_.size() > axesWanted()) {
            label_ = take(likelyLabel(choice.classes));
            takeAxesByTitle();
        }
        finding_.ambiguous = finding_.ambiguous || (axesWanted() > 0 && numeric().size() > axesWanted());
        takeAxesInOrder();
        finding_.worthANote = finding_.worthANote || (!free_.empty() && choice.label.isEmpty());
        return finding_;
    }

    RoleFinding forQueries(const Names& training) {
        x_ = take(named(training.x));
        y_ = take(named(training.y));
        if (free_.size() > axesWanted())
            take(statedLabel());
        takeAxesByTitle();
        finding_.worthANote = finding_.worthANote || (axesWanted() > 0 && numeric().size() > axesWanted());
        takeAxesInOrder();
        return finding_;
    }

private:
    const ColumnSurvey& at(std::size_t column) const { return survey_.columns[column]; }
    const QString& title(std::size_t column) const { return table_.columns[column].title; }
    std::size_t axesWanted() const { return (x_ ? 0 : 1) + (y_ ? 0 : 1); }
    bool isNumeric(std::size_t column) const {
        return table_.columns[column].role == Column::Role::Unstated && at(column).numeric();
    }
    Columns numeric() const {
        return where(free_, [&](std::size_t c) { return isNumeric(c); });
    }

    MaybeColumn take(MaybeColumn column) {
        if (column)
            std::erase(free_, *column);
        return column;
    }

    MaybeColumn named(const QString& name) const {
        const QString key = classKeyOf(name);
        Columns found = where(free_, [&](std::size_t c) { return table_.columns[c].name == name; });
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

    /// The index of pandas, the row names of R, or a column of serial numbers.
    void dropRowNames() {
        static const QStringList titles{"",   "unnamed: 0", "id", "index", "row",  "rownames",
                                        "no", "no.",        "#",  "№",     "номер"};
        const bool hasTitles = std::ranges::any_of(free_, [&](std::size_t c) { return !title(c).isEmpty(); });
        if (!hasTitles || table_.format == Format::Libsvm)
            return;
        for (const std::size_t column : Columns{free_.front(), free_.back()}) {
            const Columns axes =
                where(numeric(), [&](std::size_t c) { return c != column && !isLabelTitle(title(c)); });
            const bool spare = axes.size() >= 2 && (column == free_.front() || free_.size() > 3);
            if (spare && titles.contains(title(column), Qt::CaseInsensitive) && at(column).allDifferent())
                take(column);
        }
    }

    MaybeColumn statedLabel() const {
        Columns found =
            where(free_, [&](std::size_t c) { return table_.columns[c].role == Column::Role::Label; });
        if (found.empty())
            found = where(free_, [&](std::size_t c) { return isLabelTitle(title(c)); });
        return found.size() == 1 ? found.front() : MaybeColumn();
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

    void takeAxesInOrder() {
        const bool both = axesWanted() == 2;
        // Where numbers are lacking, reading the text as numbers names the first bad cell.
        for (MaybeColumn* axis : {&x_, &y_})
            if (const Columns best = numeric(); !*axis && !free_.empty())
                *axis = take(best.empty() ? free_.front() : best.front());
        if (both && x_ && y_ && x_ > y_)
            std::swap(x_, y_);
        if (x_ && y_)
            finding_.roles = Roles{*x_, *y_, label_};
    }

    bool holdsClasses(std::size_t column, const QStringList& wanted) const {
        return std::ranges::all_of(wanted, [&](const QString& name) {
            return std::ranges::any_of(at(column).classes, [&](const ClassCount& held) {
                return classKeyOf(held.name) == classKeyOf(name);
            });
        });
    }

    /// The column of classes, told by its values.
    std::size_t likelyLabel(const QStringList& wanted) {
        if (free_.size() == 1)
            return free_.front();
        const Columns text = where(free_, [&](std::size_t c) { return !isNumeric(c); });
        if (text.size() == 1)
            return text.front();
        Columns likely;
        if (!wanted.empty())
            likely = where(free_, [&](std::size_t c) { return holdsClasses(c, wanted); });
        if (likely.empty() && text.empty())
            likely = where(free_, [&](std::size_t c) { return at(c).hasAtMost(2); });
        else if (likely.empty()) // Names of rows and a remark that never changes are no classes.
            likely = where(text, [&](std::size_t c) { return !at(c).allDifferent() && !at(c).hasAtMost(1); });
        if (likely.size() == 1)
            return likely.front();

        finding_.tentative = true;
        // Among three columns of few numbers, such as a truth table, the class is the last by custom.
        if (text.empty() && free_.size() == 3 && !likely.empty() && likely.back() == free_.back()) {
            finding_.worthANote = survey_.rows > 0;
            return likely.back();
        }
        finding_.ambiguous = numeric().size() >= axesWanted();
        const Columns& offered = !likely.empty() ? likely : !text.empty() ? text : free_;
        return *std::min_element(offered.rbegin(), offered.rend(), [&](std::size_t a, std::size_t b) {
            const auto variety = [&](std::size_t c) {
                return at(c).classes.size() >= 2 ? at(c).classes.size() : qsizetype{maxSpellings + 1};
            };
            return variety(a) < variety(b);
        });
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

RoleFinding findQueryRoles(const Table& table, const Survey& survey, const Names& training) {
    return RoleFinder(table, survey).forQueries(training);
}

} // namespace separatrix::app
