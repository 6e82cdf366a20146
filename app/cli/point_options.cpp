#include "cli/point_options.h"

#include "analysis/calculator.h"
#include "cli/method_options.h"
#include "document/samples.h"
#include "document/test_set.h"
#include "formats/tables/class_sides.h"
#include "formats/tables/delimited_rows.h"
#include "formats/text/cell_text.h"
#include "language/wording.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace separatrix::app {
namespace {

constexpr QStringView samplePrefix = u"sample:";

/// As it must be typed in a shell.
QString shellWord(QString word) {
    static const QRegularExpression harmless(R"(^[\w.,+-]+$)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return harmless.match(word).hasMatch() ? word : '\'' + word.replace(u'\'', R"('\'')") + '\'';
}

QString listed(const QStringList& items) {
    constexpr qsizetype most = 30;
    const QString first = items.mid(0, most).join(u", ");
    return items.size() <= most ? first : QString("%1 and %2 more").arg(first).arg(items.size() - most);
}

QString describeChoices(const Choices& choices) {
    constexpr qsizetype mostLabels = 10;
    QStringList axes;
    QStringList labels;
    for (const ColumnSummary& column : choices.columns) {
        if (column.numeric)
            axes << shellWord(column.name);
        QStringList classes;
        for (const ClassCount& held : column.classes)
            classes << QString("%1 (%2)").arg(held.name, QString::number(held.count));
        if (classes.size() >= 2)
            labels.insert(column.name == choices.suggestion.label ? 0 : labels.size(),
                          QString("\n  --label %1, with --classes from: %2")
                              .arg(shellWord(column.name), listed(classes)));
    }
    const Choice& example = choices.suggestion;
    QStringList classes;
    for (const QString& name : example.classes)
        classes << QString::fromStdString(quotedField(name));
    const QString rest = example.positive.isEmpty()
                             ? QString()
                             : "\nFor one class against the rest, in place of --classes: --positive " +
                                   shellWord(example.positive);
    return QString("%1\n  --x and --y from: %2%3\nFor example: --x %4 --y %5 --label %6%7%8")
        .arg(choices.question, listed(axes), labels.mid(0, mostLabels).join(QString()), shellWord(example.x),
             shellWord(example.y), shellWord(example.label),
             classes.size() == 2 ? " --classes " + shellWord(classes.join(u',')) : QString(), rest);
}

Choice choiceOf(const QCommandLineParser& parser) {
    Choice choice{
        parser.value("x"), parser.value("y"), parser.value("label"), {}, parser.value("positive").trimmed()};
    if (parser.isSet("positive") && choice.positive.isEmpty())
        throw UsageError{"--positive takes the name of a class."};
    if (!parser.isSet("classes"))
        return choice;
    splitDelimited({parser.value("classes").toStdString() + '\n'}, ',', [&](const Row& row) {
        for (const Cell& cell : row.cells)
            choice.classes << QString::fromUtf8(cell.text);
    });
    if (choice.classes.size() != 2 || choice.classes.contains(u"") || choice.classes[0] == choice.classes[1])
        throw UsageError{"--classes takes two different names with a comma between."};
    if (parser.isSet("positive") &&
        !indexOfClass({{choice.classes[0]}, {choice.classes[1]}}, choice.positive))
        throw UsageError{"--positive must name one of the two in --classes."};
    return choice;
}

std::optional<Rect> frameOption(const QCommandLineParser& parser) {
    if (!parser.isSet("frame"))
        return std::nullopt;
    const std::vector<double> sides = numbersOf(parser, "frame", {4});
    const Rect frame{sides[0], sides[1], sides[2], sides[3]};
    if (!isValidFrame(frame))
        throw UsageError{"--frame takes X0,X1,Y0,Y1 with X0 < X1 and Y0 < Y1, within about ±1e15."};
    return frame;
}

std::optional<GridStep> gridStepOption(const QCommandLineParser& parser) {
    if (!parser.isSet("grid-step"))
        return std::nullopt;
    const std::vector<double> steps = numbersOf(parser, "grid-step", {1, 2});
    if (steps.front() <= 0 || steps.back() <= 0)
        throw UsageError{"--grid-step must be above 0."};
    return GridStep{steps.front(), steps.back()};
}

Opened openedSample(const QString& name) {
    if (const Sample* sample = sampleNamed(name))
        return {sample->contents(), Format::Document};
    throw UsageError{
        QString("There is no sample \"%1\". The samples are: %2.").arg(name, listed(sampleNames()))};
}

Opened openedFile(const Input& input, const Choice& choice) {
    ReadResult result = askingForSheet("sheet", [&] { return readPoints(input, choice); });
    if (const auto* choices = std::get_if<Choices>(&result))
        throw DataError{input.name() + ": " + describeChoices(*choices)};
    printNotes(input.name(), std::get<Opened>(result).notes);
    return std::get<Opened>(std::move(result));
}

void makePositive(const QString& name, Contents& contents, const QString& source) {
    const Names& names = contents.setup.names;
    const std::optional<Label> side = sideNamed(name, names);
    if (!side)
        throw DataError{QString("%1: There is no class \"%2\". The classes are: %3, %4.")
                            .arg(source, name, names.positive, names.negative)};
    if (side == Label::Negative)
        swapClasses(contents.points, contents.setup);
}

} // namespace

QList<QCommandLineOption> pointOptions() {
    return {
        {"frame", "The rectangle in which the grid and all geometry are computed.", "X0,X1,Y0,Y1"},
        {"grid-step", "The distance between grid nodes; SX,SY gives one for each axis.", "S"},
        {"standardize", "Divide each axis by its standard deviation wherever distance is measured."},
        {"x", "The column for x, by its name or its number from 1.", "COLUMN"},
        {"y", "The column for y.", "COLUMN"},
        {"label", "The column that holds the class.", "COLUMN"},
        {"classes", "The two classes to take; rows of others are left out.", "A,B"},
        {"positive", "The class that is +1. With more than two and no --classes, the rest together are -1.",
         "NAME"},
        {"sheet", "The sheet of a workbook, by its name or its number from 1.", "NAME"},
        {"encoding", "The encoding of text that is not Unicode, such as windows-1251.", "NAME"},
        {"decimal", "point or comma: the decimal mark in numbers such as 1,234 and 1.234.", "MARK"},
    };
}

Input inputOf(const QCommandLineParser& parser, const QString& argument) {
    const QString mark = parser.value("decimal");
    if (parser.isSet("decimal") && mark != u"point" && mark != u"comma")
        throw UsageError{"--decimal takes point or comma."};
    const QString encoding = parser.value("encoding");
    if (parser.isSet("encoding") &&
        (encoding.isEmpty() || !QStringDecoder(encoding.toUtf8().constData()).isValid()))
        throw UsageError{
            QString("There is no encoding \"%1\". Usual ones are windows-1251, windows-1252 and koi8-r.")
                .arg(encoding)};
    if (argument.isEmpty())
        throw UsageError{"The name of a file is empty."};
    Input input = argument == u"-" ? Input::standardInput() : Input::file(argument);
    if (parser.isSet("decimal"))
        input.setDecimalMark(mark == u"point" ? DecimalMark::Point : DecimalMark::Comma);
    input.setEncoding(encoding);
    input.setSheet({parser.value("sheet")});
    return input;
}

Input secondInputOf(const QCommandLineParser& parser, const QString& argument, const QString& sheetOption) {
    Input input = inputOf(parser, argument);
    const bool own = parser.isSet(sheetOption);
    input.setSheet({parser.value(own ? sheetOption : "sheet"), own});
    return input;
}

Opened loadPoints(const QCommandLineParser& parser, AxisOptions axes) {
    // Options first: a slip in one should not wait for a long read.
    const Choice choice = choiceOf(parser);
    const auto frame = frameOption(parser);
    const auto gridStep = gridStepOption(parser);
    const QString source = parser.positionalArguments().front();
    Opened opened = source.startsWith(samplePrefix) ? openedSample(source.sliced(samplePrefix.size()))
                                                    : openedFile(inputOf(parser, source), choice);
    const bool queries = axes == AxisOptions::AlsoForQueries;
    const bool forTable =
        !choice.label.isEmpty() || !choice.classes.empty() || (!queries && !(choice.x + choice.y).isEmpty());
    if (opened.format == Format::Document && !choice.positive.isEmpty())
        makePositive(choice.positive, opened.contents, source);
    if (opened.format == Format::Document && forTable)
        printNotes(source, {QString("This is not a table, so %1--label and --classes have no effect.")
                                .arg(queries ? "" : "--x, --y, ")});

    Setup& setup = opened.contents.setup;
    setup.frame = frame.value_or(setup.frame);
    if (gridStep && !isValidGridStep(setup.frame, *gridStep))
        throw UsageError{
            QString("--grid-step gives more than %1 cells along a side of the frame. Take a larger "
                    "step or a smaller --frame.")
                .arg(maxGridCells)};
    if (gridStep)
        setup.gridStep = gridStep;
    if (parser.isSet("standardize"))
        setup.metric = Metric::Standardised;
    applyMethodOptions(parser, opened.contents);
    return opened;
}

bool isSavedDocument(const QCommandLineParser& parser, const Opened& opened) {
    return opened.format == Format::Document &&
           !parser.positionalArguments().front().startsWith(samplePrefix);
}

void requireBothClasses(const QCommandLineParser& parser, const Contents& contents) {
    if (const auto lack = analyse(contents, {}).data.incomplete()) {
        const QString source = parser.positionalArguments().front();
        throw DataError{(source == u"-" ? "standard input" : source) + ": " + Wording::reason(*lack)};
    }
}

QStringList sampleNames() {
    QStringList names;
    for (const Sample& sample : samples())
        names << sample.name;
    return names;
}

} // namespace separatrix::app
