#include "cli/test_options.h"

#include "cli/point_options.h"
#include "document/test_set.h"
#include "language/number_text.h"

namespace separatrix::app {
namespace {

double heldOutShare(const QCommandLineParser& parser) {
    const double percent = numberOrNan(parser.value("hold-out").toStdString(), DecimalMark::Point);
    if (!(percent > 0 && percent < 100))
        throw UsageError{QString("--hold-out takes a percentage above 0 and below 100, not \"%1\".")
                             .arg(parser.value("hold-out"))};
    return percent / 100;
}

PointList testFilePoints(const QCommandLineParser& parser, const ColumnLayout& layout,
                         const Contents& training) {
    Input input = secondInputOf(parser, parser.value("test"), "test-sheet");
    // In the same workbook, --sheet would give the training points again.
    if (!parser.isSet("test-sheet") && isSameFile(parser.value("test"), parser.positionalArguments().front()))
        input.setSheet({});
    const TestPoints test =
        askingForSheet("test-sheet", [&] { return readTestPoints(input, training, layout); });
    printNotes(input.name(), test.notes);
    return test.points;
}

} // namespace

QList<QCommandLineOption> testOptions() {
    return {{"test", "Labelled points to score on, with the same columns and classes as POINTS.", "FILE"},
            {"test-sheet", "The sheet of --test, if it is not that of --sheet.", "NAME"},
            {"hold-out", "Set that share of each class aside as the test set, by --seed.", "PERCENT"}};
}

void checkTestOptions(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    if (parser.isSet("test") && parser.isSet("hold-out"))
        throw UsageError{"--test and --hold-out each make the test set. Give one of them."};
    if (parser.isSet("hold-out"))
        heldOutShare(parser);
    if (parser.value("test") == u"-" && arguments.front() == u"-")
        throw UsageError{"Only one of POINTS and --test can be standard input."};
    if (isSameFile(parser.value("test"), arguments.back()))
        throw UsageError{"OUT is the file of test points itself. Choose another name."};
}

bool applyTestOptions(const QCommandLineParser& parser, const ColumnLayout& layout, std::uint64_t seed,
                      Contents& contents) {
    if (!parser.isSet("test") && !parser.isSet("hold-out"))
        return false;
    Draft draft{contents.points, contents.setup};
    if (parser.isSet("test")) {
        draft.setup.test.clear();
        addTestPoints(draft, testFilePoints(parser, layout, {draft.points, draft.setup}));
    } else {
        holdOutTestPoints(draft, heldOutShare(parser), seed);
        if (draft.setup.test.empty())
            throw DataError{
                QString("--hold-out %1 sets no point aside. It is a percentage: take a larger one.")
                    .arg(parser.value("hold-out"))};
    }
    contents.points = draft.points;
    contents.setup.test = draft.setup.test;
    if (!parser.isSet("frame"))
        contents.setup.frame = draft.setup.frame;
    return true;
}

} // namespace separatrix::app
