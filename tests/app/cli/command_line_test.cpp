#include "../formats/helpers.h"

#include "formats/atomic_write.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace separatrix::app {
namespace {

struct Finished {
    int status = -1;
    QByteArray out;
    std::string err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// Runs the real program with no display, in a locale whose decimal mark is a comma.
Finished runProgram(const QStringList& arguments, const QByteArray& input = {}, const QString& output = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "ru_RU.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!output.isEmpty())
        process.setStandardOutputFile(output);
    process.start(SEPARATRIX_PROGRAM, arguments);
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(120'000));
    // Qt 6.8 says so where that locale is not installed.
    static const QRegularExpression aboutLocale(R"(Detected locale (.*\n){3}for more information\.\n)");
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            output.isEmpty() ? process.readAllStandardOutput() : QByteArray(),
            QString::fromUtf8(process.readAllStandardError()).remove(aboutLocale).toStdString()};
}

const char* const overlapping = "0,0,a\n2,2,a\n0,2,b\n3,0,b\n";

TEST(Analyze, GivesTheReferenceValues) {
    const Finished run = runProgram({"analyze", "sample:ten-bugs"});
    ASSERT_EQ(run.status, 0) << run.err;
    const QJsonDocument json = run.json();
    EXPECT_EQ(json["classes"][0], (QJsonObject{{"name", "beetle"}, {"count", 5}}));
    EXPECT_EQ(json["frame"]["y"], (QJsonArray{0, 80}));
    EXPECT_EQ(json["separable"], true);
    EXPECT_EQ(json["slope_search"]["zero_error"].toArray().size(), 11);
    EXPECT_NEAR(json["slope_search"]["zero_error"][0]["margin_gap"].toDouble(), 18.9, 1e-9);
    EXPECT_NEAR(json["slope_search"]["best_slope"].toDouble(), 1.9, 1e-9);
    EXPECT_NEAR(json["equal_margins"]["fan_degrees"][1].toDouble(), 78.690, 1e-3);
    EXPECT_NEAR(json["zero_error_region"]["area"].toDouble(), 1998.695652, 1e-6);
    EXPECT_NEAR(json["lines"]["least-squares"]["w"][2].toDouble(), 0.4540672, 1e-7);
    EXPECT_NEAR(json["lines"]["max-margin"]["margin"].toDouble(), 6.549305, 1e-6);
    EXPECT_EQ(json["boundary"]["errors"], 0);
    EXPECT_EQ(json["boundary"]["curves"].toArray().size(), 1);
    EXPECT_EQ(json["grid"]["separating_points"][1][0], (QJsonArray{0, 24}));
    EXPECT_TRUE(json["grid"]["fit"]["w"].isArray());
}

TEST(Analyze, MakesTheNamedClassPositive) {
    const auto classes = [](const Finished& run) { return run.json()["classes"].toArray(); };
    const auto named = [](const char* name, int count) {
        return QJsonObject{{"name", name}, {"count", count}};
    };
    const QByteArray three = "0,0,a\n2,2,b\n0,2,c\n3,0,c\n";
    EXPECT_PRED2(mentions, runProgram({"analyze", "-"}, three).err, "--positive c");
    EXPECT_EQ(classes(runProgram({"analyze", "-", "--positive", "b"}, three)),
              (QJsonArray{named("b", 1), named("not b", 3)}));
    EXPECT_EQ(classes(runProgram({"analyze", "sample:ten-bugs", "--positive", "caterpillar"}))[0],
              named("caterpillar", 5));
    EXPECT_EQ(runProgram({"analyze", "sample:ten-bugs", "--positive", "ant"}).status, 1);
    EXPECT_EQ(runProgram({"analyze", "-", "--classes", "a,b", "--positive", "c"}, three).status, 2);
}

TEST(Analyze, TakesASheetAndAnEncoding) {
    const QString text = testFile("faults/windows-1251.csv");
    EXPECT_PRED2(mentions, runProgram({"analyze", text}).err, "--encoding");
    EXPECT_EQ(runProgram({"analyze", text, "--encoding", "martian"}).status, 2);
    EXPECT_EQ(runProgram({"analyze", text, "--encoding", "cp1251"}).json()["separable"], true);
    const QByteArray workbook = bytesOf(testFile("workbooks/libreoffice.ods"));
    EXPECT_PRED2(mentions, runProgram({"analyze", "-"}, workbook).err, "Bugs, Опыт. Name one with --sheet.");
    EXPECT_EQ(runProgram({"analyze", "-", "--sheet", "Bugs"}, workbook).out,
              runProgram({"analyze", testFile("cases/clean.csv")}).out);
}

TEST(Export, ScoresOnATestSet) {
    const Scratch scratch;
    const auto compare = [&](const QStringList& options) {
        return runProgram(
            QStringList{"export", "sample:ten-bugs", scratch.path("out.csv"), "--what", "comparison"} +
            options);
    };
    const auto firstRow = [&](const QByteArray& title) {
        const QByteArrayList lines = bytesOf(scratch.path("out.csv")).split('\n');
        const QByteArrayList titles = lines[0].split(',');
        // From the end, since a method's name may have a comma.
        const QByteArrayList cells = lines[1].split(',');
        return cells.value(cells.size() - titles.size() + titles.indexOf(title));
    };
    ASSERT_EQ(compare({"--hold-out", "40", "--seed", "3"}).status, 0);
    EXPECT_EQ(firstRow("test_count"), "4");
    const QString test = scratch.put("test.csv", "50,1,beetle\n1,70,beetle\n2,70,caterpillar\n");
    ASSERT_EQ(compare({"--test", test}).status, 0);
    EXPECT_EQ(firstRow("test_count"), "3");
    EXPECT_EQ(firstRow("test_errors"), "1");
    EXPECT_EQ(compare({"--hold-out", "0.3"}).status, 1);
    for (const QStringList& slip : {QStringList{"--hold-out", "100"},
                                    {"--hold-out", "30", "--test", test},
                                    {"--test", scratch.path("out.csv")}})
        EXPECT_EQ(compare(slip).status, 2);
}

TEST(Analyze, GivesTheFewestErrorsOfIrisAndRefusesFewer) {
    const QJsonDocument json = runProgram({"analyze", "sample:iris", "--frame", "2.5,7.5,0.8,2.8"}).json();
    EXPECT_EQ(json["fewest_errors"]["errors"], 3);
    EXPECT_EQ(json["fewest_errors"]["allowed"], 5);
    EXPECT_NEAR(json["fewest_errors"]["region"]["area"].toDouble(), 5.578395, 1e-6);
    EXPECT_NEAR(json["lines"]["fewest-errors"]["margin"].toDouble(), 0.009285, 1e-6);
    EXPECT_EQ(json["lines"]["fewest-errors"]["ties"], 0);
    EXPECT_TRUE(json["zero_error_region"].isNull());
    const QJsonDocument tight =
        runProgram({"analyze", "sample:iris", "--frame", "2.5,7.5,0.8,2.8", "--allow", "3"}).json();
    EXPECT_NEAR(tight["fewest_errors"]["region"]["area"].toDouble(), 0.728333, 1e-6);

    const Scratch scratch;
    for (const QStringList& command : {QStringList{"analyze", "sample:iris"},
                                       {"classify", "sample:iris", "-"},
                                       {"export", "sample:iris", scratch.path("a.csv")}}) {
        const Finished run = runProgram(command + QStringList{"--allow", "2"}, "5,1\n");
        EXPECT_EQ(run.status, 1);
        EXPECT_NE(run.err.find("fewer than 3 errors"), std::string::npos) << run.err;
    }
}

TEST(Classify, TakesAMethodsParameters) {
    const Scratch scratch;
    const QString queries = scratch.path("queries.csv");
    writeAtomically(queries, [](QIODevice& out) { out.write("0.1,0\n"); });
    const auto run = [&](const char* setting) {
        return runProgram({"classify", "-", queries, "--method", "neighbours", "--set", setting},
                          "0,0,a\n1,0,b\n1,1,b\n9,9,a\n");
    };
    EXPECT_TRUE(run("neighbours.k=1").out.endsWith(",a\n"));
    EXPECT_TRUE(run("neighbours.k=3").out.endsWith(",b\n"));
    for (const char* bad : {"neighbours.k=0", "neighbours.k=1.5", "neighbours.q=1", "neighbours.k"})
        EXPECT_EQ(run(bad).status, 2) << bad;
}

TEST(Boundaries, CarryTheErrorBandsAndTheAllowedLines) {
    const Scratch scratch;
    ASSERT_EQ(
        runProgram({"export", "sample:iris", scratch.path("a.csv"), "--layers", "error-bands,search,qda"})
            .status,
        0);
    const QByteArray csv = bytesOf(scratch.path("a.csv"));
    for (const char* part : {"\nerror-bands,0,", "\nfirst-allowed,0,", "\nlast-allowed,0,", "\nqda,0,"})
        EXPECT_TRUE(csv.contains(part)) << part;
    EXPECT_FALSE(csv.contains("zero-error"));
}

TEST(Analyze, TakesTheSharedOptions) {
    const QJsonDocument json =
        runProgram({"analyze", "-", "--frame", "-10,60,0,90", "--grid-step", "2.5", "--step", "0.2",
                    "--standardize", "--x", "3", "--y", "b", "--classes", "p,\"q,r\""},
                   "a,b,c,kind\n0,10,1,p\n0,30,2,\"q,r\"\n0,9,9,s\n")
            .json();
    EXPECT_EQ(json["classes"][1]["name"], "q,r");
    EXPECT_EQ(json["frame"]["x"], (QJsonArray{-10, 60}));
    EXPECT_EQ(json["grid"]["step"], (QJsonArray{2.5, 2.5}));
    EXPECT_EQ(json["slope_search"]["step"], 0.2);
    EXPECT_EQ(json["equal_margins"]["pivot"], (QJsonArray{1.5, 20}));
    EXPECT_LT(json["lines"]["max-margin"]["margin"].toDouble(9), 2);
}

TEST(Analyze, OverlapIsAResult) {
    const Finished run = runProgram({"analyze", "-"}, overlapping);
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.json()["separable"], false);
    EXPECT_TRUE(run.json()["zero_error_region"].isNull());
    EXPECT_TRUE(run.json()["lines"]["max-margin"].isNull());
}

TEST(Analyze, NotesGoToStandardError) {
    const Finished run = runProgram({"analyze", testFile("cases/r-write-csv.csv")});
    EXPECT_EQ(run.out, runProgram({"analyze", testFile("cases/clean.csv")}).out);
    EXPECT_PRED2(mentions, run.err, "with a missing coordinate: line 12");
}

TEST(Analyze, ReadsAPipeThatIsTooLongToHold) {
    const QByteArray remark(1 << 16, 'r');
    const QByteArray rows = "0,0,a," + remark + "\n\"1,234\",1,b," + remark + '\n';
    const Finished run =
        runProgram({"analyze", "-", "--decimal", "comma"}, "x,y,class,note\n" + rows.repeated(520));
    EXPECT_EQ(run.json()["classes"][1]["count"], 520) << run.err;
    EXPECT_NEAR(run.json()["equal_margins"]["pivot"][0].toDouble(), 0.617, 1e-9);
}

TEST(Classify, GivesARowForEachQuery) {
    const QByteArray queries = "length,width\n30,30\n,5\n30.9,8\n";
    EXPECT_EQ(runProgram({"classify", "sample:ten-bugs", "-"}, queries).out,
              "x,y,class\n30,30,beetle\n5,,\n8,30.9,caterpillar\n");
    EXPECT_EQ(runProgram({"classify", "sample:ten-bugs", "-", "--method", "two-stage"}, queries).out,
              "x,y,class,stage\n30,30,beetle,fast\n5,,,\n8,30.9,caterpillar,refined\n");
    EXPECT_TRUE(runProgram({"classify", "sample:ten-bugs", "-", "--method=approximation"}, queries)
                    .out.endsWith("8,30.9,beetle\n"));
}

TEST(Classify, ReadsQueriesLikeThePoints) {
    EXPECT_EQ(runProgram({"classify", testFile("faults/label-first.txt"),
                          testFile("faults/label-first-queries.txt")})
                  .out,
              "x,y,class\n10.5,21,1\n32,5,0\n11,20,1\n");
    EXPECT_EQ(runProgram({"classify", testFile("faults/length-first.csv"),
                          testFile("faults/length-first-queries.csv")})
                  .out,
              "x,y,class\n10,50,long\n30,20,wide\n");
    EXPECT_EQ(
        runProgram({"classify", testFile("faults/label-first.txt"), "-", "--x", "3", "--y", "2"}, "32 5\n")
            .out,
        "x,y,class\n5,32,0\n");
}

TEST(Classify, TakesTheAxesOfQueriesFromTheOptionsAfterASample) {
    const QByteArray queries = "7,60,10\n8,30,35\n";
    const Finished unclear = runProgram({"classify", "sample:ten-bugs", "-"}, queries);
    EXPECT_EQ(unclear.status, 1);
    EXPECT_PRED2(mentions, unclear.err, "which columns are “width” and “length”");
    const Finished run = runProgram({"classify", "sample:ten-bugs", "-", "--x", "3", "--y", "2"}, queries);
    EXPECT_EQ(run.out, "x,y,class\n10,60,caterpillar\n35,30,beetle\n");
    EXPECT_EQ(run.err, "");
}

TEST(Classify, AClassNamedTieIsNotATie) {
    const Scratch scratch;
    const QString queries = scratch.put("queries.csv", "0,0\n1,0\n");
    EXPECT_EQ(runProgram({"classify", "-", queries}, "0,0,tie\n2,0,win\n").out,
              "x,y,class\n0,0,tie\n1,0,tie (no class)\n");
    EXPECT_EQ(runProgram({"classify", "-", queries}, "0,0,loss\n2,0,win\n").out,
              "x,y,class\n0,0,loss\n1,0,tie\n");
}

TEST(Export, WritesTheChosenLayersOrThoseOfTheDocument) {
    const Scratch scratch;
    const QString out = scratch.path("b.csv");
    EXPECT_EQ(runProgram({"export", "sample:ten-bugs", out, "--layers", "max-margin"}).status, 0);
    EXPECT_EQ(bytesOf(out).count("\nmax-margin,0,"), bytesOf(out).count('\n') - 1);
    EXPECT_EQ(runProgram({"export", testFile("version-1.separatrix"), out}).status, 0);
    EXPECT_TRUE(bytesOf(out).contains("\nboundary,") && !bytesOf(out).contains("max-margin"));
    EXPECT_EQ(runProgram({"export", "sample:ten-bugs", scratch.path("b.GeoJSON")}).status, 0);
    EXPECT_EQ(QJsonDocument::fromJson(bytesOf(scratch.path("b.GeoJSON")))["type"], "FeatureCollection");
}

TEST(CommandLine, BadDataAndFailedWritesExitWithOne) {
    const auto expectFailure = [](const Finished& run, const std::string& cause) {
        EXPECT_EQ(run.status, 1) << cause;
        EXPECT_TRUE(run.out.isEmpty());
        EXPECT_PRED2(mentions, run.err, cause);
    };
    expectFailure(runProgram({"analyze", "-"}, "1,2,a\n3,x,b\n5,6,b\n"), "standard input, line 2: “x”");
    expectFailure(runProgram({"analyze", "-"}, "1,2,a\n"), "standard input: ");
    expectFailure(runProgram({"analyze", "-"}, "a,b,c d,kind\n1,2,3,p\n1,2,3,q\n1,2,3,r\n"),
                  "--x a --y b --label kind --classes p,q");
    expectFailure(
        runProgram({"classify", "-", testFile("cases/clean.csv"), "--method", "max-margin"}, overlapping),
        "max-margin does not exist");
    expectFailure(runProgram({"export", "sample:ten-bugs", "/no/such/b.csv"}), "cannot be written");
    if (QFile::exists("/dev/full"))
        expectFailure(runProgram({"analyze", "sample:ten-bugs"}, {}, "/dev/full"), "standard output");
}

TEST(CommandLine, BadUsageExitsWithTwo) {
    const Scratch scratch;
    const QString points = scratch.put("points.csv", overlapping);
    for (const QStringList& arguments : QList<QStringList>{
             {"analyse", points},
             {"--nonsense"},
             {"analyze"},
             {"analyze", "sample:none"},
             {"analyze", points, "--step", "0"},
             {"analyze", points, "--step", "1e-9"},
             {"analyze", points, "--frame", "5,1,0,1"},
             {"analyze", points, "--grid-step", "1e-6"},
             {"analyze", points, "--classes", "a"},
             {"classify", "-", "-"},
             {"classify", points, points, "--method", "guess"},
             {"export", points, scratch.path("b.docx")},
             {"export", points, scratch.path("b.csv"), "--layers", "fence"},
             {"export", points, points},
         }) {
        const Finished run = runProgram(arguments);
        EXPECT_EQ(run.status, 2) << arguments.join(u' ').toStdString();
        EXPECT_TRUE(run.out.isEmpty() && !run.err.empty());
    }
    EXPECT_EQ(bytesOf(points), overlapping);
}

TEST(CommandLine, HasHelpAndAVersion) {
    EXPECT_TRUE(runProgram({"--help"}).out.contains("separatrix classify POINTS QUERIES"));
    EXPECT_TRUE(runProgram({"classify", "--help"}).out.contains("two-stage"));
    EXPECT_TRUE(runProgram({"--version"}).out.startsWith("separatrix 1."));
}

} // namespace
} // namespace separatrix::app
