#include "formats/tables/table_reader.h"

#include "formats/tables/class_sides.h"

namespace separatrix::app {
namespace {

QString axisName(const Table& table, std::size_t index, const QString& fallback) {
    const Column& column = table.columns[index];
    if (!column.title.isEmpty())
        return column.title;
    return table.columns.size() > 3 ? column.name : fallback;
}

Contents contentsFrom(const Table& table, const Roles& roles, const GatheredPoints& gathered,
                      const QString& positive) {
    const Spellings::Classes classes = gathered.spellings.classes();
    auto [sides, names] = openedSides(classes.list, positive);
    names.x = axisName(table, roles.x, "x");
    names.y = axisName(table, roles.y, "y");
    Contents contents = contentsOf(gathered.labelled(classes, sides), names);
    contents.setup.markers = gathered.markers;
    return contents;
}

QString rolesNote(const Table& table, const Roles& roles) {
    return TableReader::tr("Took “%1” as x, “%2” as y and “%3” as the class.")
        .arg(table.columns[roles.x].name, table.columns[roles.y].name, table.columns[*roles.label].name);
}

struct Trial {
    Contents contents;
    QString obstacle;
};

/// What the survey's sample makes of a complete choice.
Trial trialOf(const Table& table, const Survey& survey, const Choice& choice) {
    const auto x = columnNamed(table, choice.x);
    const auto y = columnNamed(table, choice.y);
    const auto label = columnNamed(table, choice.label);
    if (!x || !y || !label)
        return {};
    const Roles roles{*x, *y, label};
    const GatheredPoints gathered = gatherSample(table, survey, roles, WantedClasses::of(choice));
    if (choice.positive.isEmpty() && gathered.spellings.classes().list.size() > 2)
        return {};
    return {contentsFrom(table, roles, gathered, choice.positive), gathered.obstacle};
}

} // namespace

TableReader::TableReader(Table table, const Progress& progress)
    : progress_(progress),
      table_(std::make_shared<const Table>(std::move(table))),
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
    if (classes.size() > 2)
        choices.suggestion.positive = classes.front().name;
    classes += survey_->columns[*suggested.label].missingWords.classes().list;
    for (const ClassCount& common : classes.first(std::min<qsizetype>(classes.size(), 2)))
        choices.suggestion.classes << common.name;
    choices.preview = [table = table_, survey = survey_](const Choice& choice) {
        return trialOf(*table, *survey, choice).contents;
    };
    choices.obstacle = [table = table_, survey = survey_](const Choice& choice) {
        return trialOf(*table, *survey, choice).obstacle;
    };
    return choices;
}

Choices TableReader::choicesBeside(const Choice& taken) {
    const RoleFinding finding = settle([&] { return findRoles(*table_, *survey_, taken); });
    Choices offered = choices(*finding.roles, tr("Choose the two axes and the class."));
    if (!taken.classes.empty() || !taken.positive.isEmpty())
        offered.suggestion = taken;
    return offered;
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
    Opened opened{contentsFrom(*table_, roles, gathered, choice.positive), table_->format, table_->notes};
    const bool merged = gathered.spellings.classes().list.size() > 2;
    opened.layout = {{},
                     roles.x,
                     roles.y,
                     *roles.label,
                     finding.setAside,
                     merged || !choice.classes.empty(),
                     table_->firstIndex};
    const Choice taken{columns[roles.x].name, columns[roles.y].name, columns[*roles.label].name,
                       choice.classes, choice.positive};
    opened.layout.table = std::make_shared<const OpenedTable>(OpenedTable{table_->input, taken});
    std::erase_if(opened.layout.setAside, [&](std::size_t c) { return c == roles.x || c == roles.y; });
    for (const Column& column : columns)
        opened.layout.titles << column.title;
    if (finding.worthANote)
        opened.notes << rolesNote(*table_, roles);
    opened.notes << gathered.notes();
    if (const LineTally& rows = gathered.unlabelled; rows.count() > 0)
        opened.notes
            << tr("Made markers of %Ln row(s) with no class: %1.", nullptr, rows.count()).arg(rows.lines());

    const QString& labelTitle = columns[*roles.label].title;
    opened.savesBackWhole = table_->plain && !merged && columns.size() == 3 && !gathered.passedOverText &&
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
    const WantedClasses wanted = WantedClasses::of(choice);
    const auto gathered = gatherPoints(*table_, roles, wanted, progress_);
    if (!gathered && !survey_->whole) {
        // The first rows may have shown the wrong column as the one with few values.
        surveyAllRows();
        return points(choice);
    }
    if (!gathered && wanted.othersToo)
        fail(tr("“%1” has too many different values to hold classes.")
                 .arg(table_->columns[*roles.label].name));
    if (!gathered)
        return choices(roles,
                       tr("“%1” has more than two classes. Choose two of them, or one against the rest.")
                           .arg(table_->columns[*roles.label].name));
    checkClassesFound(wanted.names, *gathered, *roles.label);
    if (wanted.names.empty() && gathered->unlabelled.count() > 0 &&
        gathered->spellings.classes().list.size() == 1) {
        surveyAllRows();
        if (const auto words = survey_->columns[*roles.label].missingWords.classes().list; !words.empty())
            return choices(roles, tr("“%1” could be a class or a missing value. Choose the two classes.")
                                      .arg(words.front().name));
    }
    return opened(finding, choice, *gathered);
}

TestPoints TableReader::testPoints(const Names& training, const ColumnLayout& layout, const Choice& choice) {
    if (table_->columns.empty())
        fail(tr("The file has no rows."));
    const RoleFinding finding =
        settle([&] { return findTestRoles(*table_, *survey_, training, layout, choice); },
               tr("The axes are “%1” and “%2”.").arg(training.x, training.y));
    const Roles& roles = *finding.roles;
    if (!roles.label || finding.classInDoubt)
        fail(tr("Test points need a column of classes. Give it the title “class”."));
    if (finding.ambiguous)
        askForAxes(roles, training);
    // Classes that were left out of the points are left out here. Any other that is unknown is an error.
    const QStringList picked = layout.table ? layout.table->choice.classes : QStringList();
    const WantedClasses wanted{picked + QStringList{training.positive, training.negative}, picked.empty()};
    const auto gathered = gatherPoints(*table_, roles, wanted, progress_);
    if (!gathered)
        fail(tr("“%1” has too many different values to hold classes.")
                 .arg(table_->columns[*roles.label].name));

    const Spellings::Classes classes = gathered->spellings.classes();
    std::vector<Label> sides;
    sides.reserve(classes.list.size());
    for (const ClassCount& held : classes.list)
        sides.push_back(testSideOf(held.name, training, table_->input.name()));
    TestPoints test{gathered->labelled(classes, sides), table_->notes};
    if (finding.worthANote)
        test.notes << rolesNote(*table_, roles);
    test.notes << gathered->notes();
    if (const LineTally& rows = gathered->unlabelled; rows.count() > 0)
        test.notes << tr("Skipped %Ln row(s) with no class: %1.", nullptr, rows.count()).arg(rows.lines());
    return test;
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
    const QString& name = table_->input.name();
    const auto gathered =
        finding.ambiguous ? std::nullopt : gatherPoints(*table_, *finding.roles, {}, progress_);
    if (!gathered)
        throw TableOfItsOwn(name, tr("More than one choice of columns or classes fits."));
    const Spellings::Classes classes = gathered->spellings.classes();
    try {
        const auto [sides, names] = pastedSides(classes.list, open, name);
        return {gathered->labelled(classes, sides), gathered->markers, names, gathered->notes()};
    } catch (const FileError& error) {
        if (table_->columns.size() > 3)
            throw TableOfItsOwn(name, error.cause());
        throw;
    }
}

} // namespace separatrix::app
