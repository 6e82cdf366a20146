#include "formats/tables/table_reader.h"

#include "formats/tables/arff.h"
#include "formats/tables/delimited.h"
#include "formats/tables/libsvm.h"
#include "language/wording.h"

namespace separatrix::app {
namespace {

Table tableOf(const Input& input, const ColumnLayout& like, const Progress& progress) {
    const TextBlock head = TextBlocks::headOf(input);
    if (auto table = arffTable(input, head, progress))
        return std::move(*table);
    if (auto table = libsvmTable(input, head, like, progress))
        return std::move(*table);
    return delimitedTable(input, head);
}

QString axisName(const Table& table, std::size_t index, const QString& fallback) {
    const Column& column = table.columns[index];
    if (!column.title.isEmpty())
        return column.title;
    return table.columns.size() > 3 ? column.name : fallback;
}

/// A name for the class that a file does not have yet.
QString counterpartOf(const QString& name, Label side) {
    if (bugNamed(name))
        return Names().of(opposite(side));
    if (classNumberOf(name))
        return side == Label::Positive ? "-1" : "1";
    return TableReader::tr("not %1").arg(name);
}

Contents contentsFrom(const Table& table, const Roles& roles, const GatheredPoints& gathered) {
    Names names{.x = axisName(table, roles.x, "x"), .y = axisName(table, roles.y, "y")};
    const Spellings::Classes classes = gathered.spellings.classes();
    std::array<Label, 2> sides{};
    if (!classes.list.empty()) {
        const QString& first = classes.list[0].name;
        const bool alone = classes.list.size() == 1;
        const QString second = alone ? counterpartOf(first, sideOfLoneClass(first)) : classes.list[1].name;
        const bool positive =
            alone ? sideOfLoneClass(first) == Label::Positive : isPositiveBeside(first, second);
        sides[0] = positive ? Label::Positive : Label::Negative;
        sides[1] = opposite(sides[0]);
        names.positive = positive ? first : second;
        names.negative = positive ? second : first;
    }
    Contents contents = contentsOf(gathered.labelled(classes, sides), names);
    contents.setup.markers = gathered.markers;
    return contents;
}

Contents previewOf(const Table& table, const Survey& survey, const Choice& choice) {
    const auto x = columnNamed(table, choice.x);
    const auto y = columnNamed(table, choice.y);
    const auto label = columnNamed(table, choice.label);
    if (!x || !y || !label)
        return {};
    const Roles roles{*x, *y, label};
    const GatheredPoints gathered = gatherSample(table, survey.sample, roles, choice.classes);
    return gathered.spellings.classes().list.size() > 2 ? Contents() : contentsFrom(table, roles, gathered);
}

/// The side of a pasted class in the open document, if it has one.
std::optional<Label> sideAmong(const QString& name, const Names& names) {
    const Names shown = Wording::shown(names);
    for (const bool exactly : {true, false})
        for (const Label side : {Label::Positive, Label::Negative})
            for (const QString& known : {names.of(side), shown.of(side)})
                if (exactly ? name == known : classKeyOf(name) == classKeyOf(known))
                    return side;
    return areBugs(names) ? bugNamed(name) : std::nullopt;
}

} // namespace

TableReader::TableReader(const Input& input, const Progress& progress, const ColumnLayout& like)
    : progress_(progress),
      table_(std::make_shared<const Table>(tableOf(input, like, progress))),
      survey_(std::make_shared<const Survey>(surveyOf(*table_, SurveyExtent::FirstRows, progress))) {}

void TableReader::fail(const QString& cause) const {
    throw FileError(table_->input.name(), cause);
}

void TableReader::surveyAllRows() {
    if (!survey_->whole)
        survey_ = std::make_shared<const Survey>(surveyOf(*table_, SurveyExtent::AllRows, progress_));
}

RoleFinding TableReader::settle(const std::function<RoleFinding()>& find, const QString& advice) {
    if (!survey_->columns.empty() && std::ranges::none_of(survey_->columns, &ColumnSurvey::numeric))
        throw noNumbersError(table_->input.name());
    RoleFinding finding = find();
    if (!survey_->whole && (finding.tentative || finding.ambiguous)) {
        surveyAllRows();
        finding = find();
    }
    if (!finding.roles)
        fail((tr("A point needs two columns of numbers, and there are fewer.") + u' ' + advice).trimmed());
    return finding;
}

Choices TableReader::choices(const Roles& suggested, const QString& question) {
    surveyAllRows();
    const std::vector<Column>& columns = table_->columns;
    Choices choices{.question = question, .rows = survey_->rows};
    for (std::size_t c = 0; c < columns.size(); ++c) {
        constexpr qsizetype mostNumericClasses = 20;
        const ColumnSurvey& column = survey_->columns[c];
        const bool offersClasses = c == suggested.label || !column.numeric() ||
                                   (column.hasAtMost(mostNumericClasses) && !column.allDifferent());
        choices.columns.append({columns[c].name, column.numeric() && column.filled > 0,
                                offersClasses ? column.offeredClasses() : QList<ClassCount>()});
    }
    choices.suggestion = {columns[suggested.x].name, columns[suggested.y].name,
                          columns[*suggested.label].name};
    QList<ClassCount> classes = survey_->columns[*suggested.label].classes;
    if (classes.empty() && survey_->columns[*suggested.label].filled > 0 &&
        std::ranges::all_of(choices.columns,
                            [](const ColumnSummary& column) { return column.classes.empty(); }))
        fail(tr("No column holds classes: each has too many different values."));
    std::ranges::stable_sort(classes, std::greater(), &ClassCount::count);
    classes += survey_->columns[*suggested.label].missingWords.classes().list;
    for (const ClassCount& common : classes.first(std::min<qsizetype>(classes.size(), 2)))
        choices.suggestion.classes << common.name;
    choices.preview = [table = table_, survey = survey_](const Choice& choice) {
        return previewOf(*table, *survey, choice);
    };
    return choices;
}

void TableReader::checkClassesFound(const QStringList& wanted, const GatheredPoints& gathered,
                                    std::size_t column) {
    QStringList found;
    for (const ClassCount& held : gathered.spellings.classes().list)
        found << classKeyOf(held.name);
    for (const QString& name : wanted) {
        if (found.contains(classKeyOf(name)))
            continue;
        surveyAllRows();
        QStringList names;
        for (const ClassCount& held : survey_->columns[column].classes.mid(0, 20))
            names << held.name;
        fail(tr("No point has the class “%1” in “%2”. The classes there include: %3.")
                 .arg(name, table_->columns[column].name, names.join(u", ")));
    }
}

void TableReader::askForAxes(const Roles& suggested, const Names& training) const {
    const std::vector<Column>& columns = table_->columns;
    Choices choices{.question =
                        tr("It is not clear which columns are “%1” and “%2”.").arg(training.x, training.y),
                    .rows = survey_->rows,
                    .suggestion = {columns[suggested.x].name, columns[suggested.y].name}};
    for (std::size_t c = 0; c < columns.size(); ++c)
        choices.columns.append({columns[c].name, survey_->columns[c].numeric()});
    throw AmbiguousAxes(
        table_->input.name(),
        choices.question + u' ' + tr("Give them those titles, or leave out the other columns."), choices);
}

Opened TableReader::opened(const RoleFinding& finding, const Choice& choice,
                           const GatheredPoints& gathered) const {
    const Roles& roles = *finding.roles;
    const std::vector<Column>& columns = table_->columns;
    Opened opened{contentsFrom(*table_, roles, gathered), table_->format, table_->notes};
    opened.layout = {
        {}, roles.x, roles.y, *roles.label, finding.setAside, !choice.classes.empty(), table_->firstIndex};
    std::erase_if(opened.layout.setAside, [&](std::size_t c) { return c == roles.x || c == roles.y; });
    for (const Column& column : columns)
        opened.layout.titles << column.title;
    if (finding.worthANote)
        opened.notes << tr("Took “%1” as x, “%2” as y and “%3” as the class.")
                            .arg(columns[roles.x].name, columns[roles.y].name, columns[*roles.label].name);
    opened.notes << gathered.notes();
    if (const LineTally& rows = gathered.unlabelled; rows.count() > 0)
        opened.notes
            << tr("Made markers of %Ln row(s) with no class: %1.", nullptr, rows.count()).arg(rows.lines());

    const QString& labelTitle = columns[*roles.label].title;
    opened.savesBackWhole = table_->plain && columns.size() == 3 && !gathered.passedOverText &&
                            gathered.incomplete.count() + gathered.ofOtherClasses.count() == 0 &&
                            (labelTitle.isEmpty() || labelTitle.compare(u"class", Qt::CaseInsensitive) == 0);
    return opened;
}

ReadResult TableReader::points(const Choice& choice) {
    if (table_->columns.empty())
        return Opened{.format = table_->format, .notes = {tr("The file has no rows.")}};
    const RoleFinding finding = settle([&] { return findRoles(*table_, *survey_, choice); });
    const Roles& roles = *finding.roles;
    if (!roles.label)
        fail(tr("A column is missing: a point needs two numbers and a class."));
    if (finding.ambiguous)
        return choices(roles,
                       finding.classInDoubt
                           ? tr("More than one column could be the class. Choose it and the two axes.")
                           : tr("More than one choice of columns fits. Choose the two axes and the class."));
    const auto gathered = gatherPoints(*table_, roles, choice.classes, progress_);
    if (!gathered && !survey_->whole) {
        // The first rows may have shown the wrong column as the one with few values.
        surveyAllRows();
        return points(choice);
    }
    if (!gathered)
        return choices(roles, tr("“%1” has more than two classes. Choose two of them.")
                                  .arg(table_->columns[*roles.label].name));
    checkClassesFound(choice.classes, *gathered, *roles.label);
    if (choice.classes.empty() && gathered->unlabelled.count() > 0 &&
        gathered->spellings.classes().list.size() == 1) {
        surveyAllRows();
        if (const auto words = survey_->columns[*roles.label].missingWords.classes().list; !words.empty())
            return choices(roles, tr("“%1” could be a class or a missing value. Choose the two classes.")
                                      .arg(words.front().name));
    }
    return opened(finding, choice, *gathered);
}

Queries TableReader::queries(const Names& training, const ColumnLayout& layout, const Choice& choice) {
    if (table_->columns.empty())
        fail(tr("The file has no rows."));
    const RoleFinding finding =
        settle([&] { return findQueryRoles(*table_, *survey_, training, layout, choice); },
               tr("The axes are “%1” and “%2”.").arg(training.x, training.y));
    const Roles& roles = *finding.roles;
    if (finding.ambiguous)
        askForAxes(roles, training);
    const DecimalMark mark = table_->decimalMarkOf(roles.x, roles.y);
    struct Part {
        std::vector<Point> rows;
        LineTally incomplete;
        std::vector<qint64> emptyAtEnd; ///< the lines of rows that count only if a filled one follows
    };
    const auto addEmptyRows = [](Part& part) {
        for (const qint64 line : std::exchange(part.emptyAtEnd, {})) {
            part.rows.push_back({std::nan(""), std::nan("")});
            part.incomplete.add(line);
        }
    };
    const auto readBlock = [&](TextBlock block) {
        Part part;
        table_->split(block, [&](const Row& row) {
            if (isEmptyRow(row))
                return part.emptyAtEnd.push_back(row.line);
            addEmptyRows(part);
            part.rows.push_back(
                {table_->coordinate(row, roles.x, mark), table_->coordinate(row, roles.y, mark)});
            if (!isComplete(part.rows.back()))
                part.incomplete.add(row.line);
        });
        return part;
    };
    Part all;
    // Untouched pages cost nothing, and growing would copy every row.
    all.rows.reserve(survey_->whole ? 0 : maxPoints);
    table_->scan(progress_, readBlock, [&](const Part& part) {
        if (!part.rows.empty())
            addEmptyRows(all);
        all.rows.insert(all.rows.end(), part.rows.begin(), part.rows.end());
        all.incomplete.add(part.incomplete);
        if (all.emptyAtEnd.size() <= maxPoints)
            all.emptyAtEnd.insert(all.emptyAtEnd.end(), part.emptyAtEnd.begin(), part.emptyAtEnd.end());
        checkPointCount(all.rows.size(), table_->input.name());
    });

    Queries queries{std::move(all.rows), table_->notes};
    if (finding.worthANote)
        queries.notes << tr("Took “%1” as x and “%2” as y.")
                             .arg(table_->columns[roles.x].name, table_->columns[roles.y].name);
    if (all.incomplete.count() > 0)
        queries.notes << tr("Gave no class to %Ln row(s) with a missing coordinate: %1.", nullptr,
                            all.incomplete.count())
                             .arg(all.incomplete.lines());
    return queries;
}

Pasted TableReader::pasted(const Contents& open) {
    const RoleFinding finding = settle([&] { return findRoles(*table_, *survey_, {}); });
    if (finding.ambiguous)
        fail(tr("It is not clear which columns to take. Copy two columns of numbers and one of classes."));
    const auto gathered = gatherPoints(*table_, *finding.roles, {}, progress_);
    if (!gathered)
        fail(tr("There are more than two classes. Copy the rows of two."));

    Pasted pasted{.unlabelled = gathered->markers, .names = open.setup.names, .notes = gathered->notes()};
    const Spellings::Classes classes = gathered->spellings.classes();
    std::array<std::optional<Label>, 2> matched;
    for (qsizetype i = 0; i < classes.list.size(); ++i)
        matched[i] = sideAmong(classes.list[i].name, open.setup.names);
    std::array<Label, 2> sides{};
    for (qsizetype i = 0; i < classes.list.size(); ++i) {
        const QString& name = classes.list[i].name;
        const auto isUsed = [&](Label side) {
            return std::ranges::find(open.points, side, &LabelledPoint::label) != open.points.end();
        };
        const bool bySign = classNumberOf(name) && !classNumberOf(open.setup.names.positive);
        if (matched[i])
            sides[i] = *matched[i];
        else if (matched[1 - i])
            sides[i] = opposite(*matched[1 - i]);
        else if (classes.list.size() == 2)
            sides[i] = isPositiveBeside(name, classes.list[1 - i].name) ? Label::Positive : Label::Negative;
        else
            sides[i] = bySign || !isUsed(sideOfLoneClass(name)) ? sideOfLoneClass(name)
                                                                : opposite(sideOfLoneClass(name));
        if (matched[i] || (bySign && !open.points.empty()))
            continue;
        if (isUsed(sides[i]))
            fail(tr("The class “%1” is neither “%2” nor “%3”. Rename it, or paste into a new document.")
                     .arg(name, Wording::shown(open.setup.names).positive,
                          Wording::shown(open.setup.names).negative));
        (sides[i] == Label::Positive ? pasted.names.positive : pasted.names.negative) = name;
    }
    pasted.points = gathered->labelled(classes, sides);
    return pasted;
}

} // namespace separatrix::app
