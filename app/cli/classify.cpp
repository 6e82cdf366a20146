#include "cli/method_options.h"
#include "cli/point_options.h"
#include "export/result_tables.h"
#include "language/wording.h"

namespace separatrix::app {
namespace {

constexpr const char* twoStageName = "two-stage";

QString methodNameList() {
    return (methodNames() << twoStageName).join(u", ");
}

void runClassify(const QCommandLineParser& parser) {
    const QString name = parser.value("method");
    const auto method =
        name == twoStageName ? std::nullopt : std::optional(methodOption(parser, {twoStageName}));
    const QStringList arguments = parser.positionalArguments();
    if (arguments.count(u"-") > 1)
        throw UsageError{"Only one of POINTS and QUERIES can be standard input."};

    const Opened opened = loadPoints(parser, AxisOptions::AlsoForQueries);
    const Contents& contents = opened.contents;
    requireBothClasses(parser, contents);
    checkAllowance(parser, contents);
    noteSwamping(contents, std::array{method.value_or(Method::MeanDistance)});
    const Input input = secondInputOf(parser, arguments[1], "queries-sheet");
    // After a table, the options have already had their effect, through its names and layout.
    const Choice axes =
        opened.format == Format::Document ? Choice{parser.value("x"), parser.value("y")} : Choice();
    const Queries queries = askingForSheet(
        "queries-sheet", [&] { return readQueries(input, contents.setup.names, opened.layout, axes); });
    const Outcome<Classified> classified = classifyQueries(contents, method, queries.rows);
    if (!classified)
        throw DataError{
            QString("%1 does not exist for these points. %2").arg(name, Wording::reason(classified.why()))};
    printNotes(input.name(), queries.notes);
    writeStandardOutput([&](QIODevice& out) {
        writeClassified(out, *classified, contents.setup.names, {}, Audience::Script);
    });
}

} // namespace

Command classifyCommand() {
    return {.name = "classify",
            .summary = "Print the class of each query, as CSV.",
            .arguments = {{"QUERIES", "A file of points to classify, or - for standard input."}},
            .options = {{"method", QString("One of %1. The default is mean-distance.").arg(methodNameList()),
                         "NAME", QString::fromUtf8(nameOf(Method::MeanDistance))},
                        {"queries-sheet", "The sheet of QUERIES, if it is not that of --sheet.", "NAME"}},
            .run = runClassify};
}

} // namespace separatrix::app
