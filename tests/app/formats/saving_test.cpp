#include "formats/atomic_write.h"
#include "formats/tables/class_names.h"
#include "formats/tables/clipboard_text.h"
#include "helpers.h"

#include <QScopeGuard>

#include <bit>
#include <csignal>
#include <random>

#include <sys/resource.h>

namespace separatrix::app {
namespace {

Contents versionOneExample() {
    return {{{{20, 30}, Label::Positive}, {{-0.0, 0.1 + 0.2}, Label::Negative}},
            {.names = {"Жук", "<b>&\""},
             .frame = {-5, 50, 0, 80},
             .frameChosen = true,
             .gridStep = GridStep{0.5, 2},
             .metric = Metric::Standardised,
             .markers = {{40, 70}},
             .search = {SearchKind::Turn, 10, 0.25, std::nullopt, Range{0, 1, 9}, Point{22.7, 43.5}},
             .ownLine = Segment{{0, 20}, {50, 70}}},
            {.layers = {Overlay::Region, Method::MeanDistance},
             .step = 7,
             .stopAtGreen = false,
             .view = Rect{10, 30, 20, 60},
             .freeScales = true,
             .compared = {Method::LeastSquares, Method::Perceptron}}};
}

/// Awkward numbers and names, with the classes in the order that a file of points implies.
Contents randomContents(std::uint64_t seed) {
    static const QStringList words{
        "beetle", "Жук",   "<b>&\"", "=1+1", "+x",     "-",      "@home", "'=a",    "'",    "a,b",   "a;b",
        "a\tb",   "a\nb",  "NA",     "?",    "#",      "# a",    "1",     "-1",     "1.50", "1e3",   "007",
        "%1",     "class", "id",     "c",    "a 1 2",  "A",      "a",     "1,234",  "'7",   "(g)",   "```",
        "C#a",    "1:2",   "{\"a",   "x",    "Y",      "'y",     "width", "length", "~",    "a\\ b", "'a\\ b",
        "10%",    "2.5%",  "i#a",    "'C#a", "# of a", "Row ID", "0",     "label"};
    std::mt19937_64 random(seed);
    const auto word = [&] { return words[static_cast<qsizetype>(random() % words.size())]; };
    const auto number = [&]() -> double {
        const auto specials = std::to_array<double>({0.0, -0.0, 1e15, -1e15, 5e-324, 1.234, 1e5, 1, 2});
        if (random() % 3 == 0)
            return specials[random() % specials.size()];
        return std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                          -14 - static_cast<int>(random() % 100));
    };
    Names names{word(), word(), word(), word()};
    while (names.negative == names.positive || (bugNamed(names.negative) && bugNamed(names.positive)))
        names.negative = word();
    if (!isPositiveBeside(names.positive, names.negative))
        std::swap(names.positive, names.negative);
    PointList points;
    for (std::uint64_t i = 0, count = 2 + random() % 6; i < count; ++i)
        points.append({{number(), number()}, i % 2 == seed % 2 ? Label::Positive : Label::Negative});
    Contents contents = contentsOf(points, names);
    for (std::uint64_t i = random() % 3; i > 0; --i)
        contents.setup.markers.append({number(), number()});
    return contents;
}

QByteArray savedAs(Format format, const Contents& contents) {
    return writtenBy([&](QIODevice& out) { infoOf(format).write(out, contents, {}); });
}

TEST(Document, VersionOneOpensWhole) {
    const Contents contents = openPath(testFile("version-1.separatrix")).contents;
    EXPECT_EQ(contents, versionOneExample());
    EXPECT_EQ(bitsOf(contents.points), bitsOf(versionOneExample().points));
    EXPECT_EQ(openText(savedAs(Format::Document, contents)).contents, contents);
}

TEST(Document, AFrameChosenInVersionOneIsStillWhatShows) {
    const QByteArray text =
        bytesOf(testFile("version-1.separatrix")).replace(R"({"x": [10, 30], "y": [20, 60]})", "null");
    EXPECT_EQ(openText(text).contents.presentation.view, (Rect{-6.375, 51.375, -2, 82}));
    EXPECT_FALSE(
        openText(QByteArray(text).replace("\"version\": 1", "\"version\": 2")).contents.presentation.view);
}

TEST(Document, RefusesANewerVersionAndEveryBadValue) {
    const auto errorWith = [](const char* good, const char* bad) {
        return errorOf([&] { openText(bytesOf(testFile("version-1.separatrix")).replace(good, bad)); });
    };
    EXPECT_PRED2(mentions, errorWith("\"version\": 1", "\"version\": 3"), "newer Separatrix");
    EXPECT_PRED2(mentions, errorWith("\"separatrix\"", "\"other\""), "not a Separatrix document");
    EXPECT_PRED2(mentions, errorWith("]\n}", ""), "not valid JSON");
    EXPECT_PRED2(mentions, errorWith("\"axes\"", "\"axe\""), "“axes” is missing");
    for (const auto& [good, bad, key] : std::to_array<std::array<const char*, 3>>({
             {"[20, 30, 1]", "[20, 30, 0]", "points"},
             {"[20, 30, 1]", "[2e15, 30, 1]", "points"},
             {"[20, 30, 1]", "[20, 30]", "points"},
             {"[-5, 50]", "[50, -5]", "frame"},
             {"[0.5, 2]", "[0, 2]", "grid_step"},
             {"\"turn\"", "\"spin\"", "search"},
             {"\"boundary\"", "\"fence\"", "layers"},
             {"\"step\": 7", "\"step\": -7", "step"},
             {"[[40, 70]]", "[[40, \"70\"]]", "markers"},
             {"\"perceptron\"", "3", "compared"},
         }))
        EXPECT_PRED2(mentions, errorWith(good, bad), std::string("“") + key + "” has a value");
}

TEST(Saving, WhatIsSavedReadsBackToTheBit) {
    for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        const Contents contents = randomContents(seed);
        for (const Format format : {Format::Document, Format::Csv, Format::OrangeTab, Format::Libsvm}) {
            const QByteArray saved = savedAs(format, contents);
            SCOPED_TRACE(saved.toStdString());
            const Opened opened = openText(saved);
            EXPECT_EQ(opened.format, format);
            EXPECT_EQ(bitsOf(opened.contents.points), bitsOf(contents.points));
            EXPECT_EQ(opened.contents == contents, lossesOf(contents, format).empty());
            EXPECT_TRUE(format == Format::Libsvm || opened.contents == contents);
        }
    }
}

TEST(Saving, AxesThatAreNamedTheOtherWayRoundStaySo) {
    const Contents contents =
        contentsOf({{{1, 2}, Label::Positive}, {{3, 4}, Label::Negative}}, {.x = "length", .y = "width"});
    EXPECT_EQ(openText(savedAs(Format::Csv, contents)).contents, contents);
    EXPECT_EQ(openText(savedAs(Format::OrangeTab, contents)).contents, contents);
}

TEST(Saving, WhatIsCopiedPastesBack) {
    for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
        const Contents contents = randomContents(seed);
        const QString text =
            spreadsheetText(spanOf(contents.points), spanOf(contents.setup.markers), contents.setup.names);
        SCOPED_TRACE(text.toStdString());
        const Pasted pasted = readPasted(text, contents);
        EXPECT_EQ(bitsOf(pasted.points), bitsOf(contents.points));
        EXPECT_EQ(pasted.unlabelled, contents.setup.markers);
    }
}

TEST(Saving, EmptyAndOneClassWorkOpensAgainAndSavesBack) {
    const Scratch scratch;
    for (const char* name : {"a.separatrix", "a.csv", "a.tab"}) {
        for (const Contents& contents : {contentsOf({}), contentsOf({{{1, 2}, Label::Negative}})}) {
            saveContents(scratch.path(name), contents);
            EXPECT_EQ(openPath(scratch.path(name)).contents, contents) << name;
            EXPECT_TRUE(openPath(scratch.path(name)).savesBackWhole) << name;
        }
    }
}

TEST(Saving, FormulasStayTextAndOtherScriptsGetAByteOrderMark) {
    const PointList points{{{1e5, 0.5}, Label::Positive}, {{3, 4}, Label::Negative}};
    EXPECT_EQ(savedAs(Format::Csv, contentsOf(points, {"=A1", "-1", "@x", "Ж"})),
              "\ufeff'@x,Ж,class\n100000,0.5,'=A1\n3,4,-1\n");
    EXPECT_EQ(spreadsheetText(spanOf(points).first(1), {}, {}, QLocale(QLocale::Russian)),
              "width\tlength\tclass\n100000\t0,5\tbeetle\n");
    EXPECT_TRUE(numpyText(spanOf(points), {}).contains("[100000, 0.5],\n    [3, 4],\n]"));
}

TEST(Saving, SaysWhatAFormatCannotHold) {
    EXPECT_TRUE(lossesOf(versionOneExample(), Format::Document).empty());
    EXPECT_EQ(lossesOf(versionOneExample(), Format::Csv).size(), 4);
    EXPECT_EQ(lossesOf(versionOneExample(), Format::Libsvm).size(), 6);
    EXPECT_EQ(saveFilters().size(), 4);
    EXPECT_PRED2(mentions, errorOf([] { saveContents("a.arff", {}); }), "*.separatrix");
}

TEST(AtomicWrite, AFullDiskOrACancelLeavesTheOldFile) {
    const Scratch scratch;
    const QString path = scratch.put("a.csv", "old");
    std::stop_source cancelled;
    cancelled.request_stop();
    EXPECT_THROW(saveContents(path, versionOneExample(), {.stop = cancelled.get_token()}), Cancelled);
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        const rlimit small{40, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        EXPECT_THROW(saveContents(path, versionOneExample()), FileError);
    }
    EXPECT_PRED2(mentions, errorOf([&] { saveContents(scratch.path("none/a.csv"), {}); }),
                 "cannot be written");
    EXPECT_EQ(bytesOf(path), "old");
    EXPECT_EQ(scratch.entries(), QStringList{"a.csv"});
}

TEST(AtomicWrite, NumberedFilesAreWrittenAllOrNone) {
    const Scratch scratch;
    const QStringList paths = numberedPaths(scratch.path("f.png"), 3);
    scratch.put("f-002.png", "old");
    const auto failAtTheLast = [](qsizetype i, QIODevice& out) {
        writeBytes(out, "new");
        if (i == 2)
            throw Cancelled();
    };
    EXPECT_THROW(writeAllOrNothing(paths, failAtTheLast), Cancelled);
    EXPECT_EQ(scratch.entries(), QStringList{"f-002.png"});

    // A name that is too long fails only when the others are already in place.
    const auto writeIndex = [](qsizetype i, QIODevice& out) { writeBytes(out, QByteArray::number(i)); };
    EXPECT_THROW(writeAllOrNothing(paths + QStringList{scratch.path(QString(300, u'a'))}, writeIndex),
                 FileError);
    EXPECT_EQ(scratch.entries(), QStringList{"f-002.png"});
    EXPECT_EQ(bytesOf(paths[1]), "old");

    writeAllOrNothing(paths, writeIndex);
    EXPECT_EQ(scratch.entries(), (QStringList{"f-001.png", "f-002.png", "f-003.png"}));
    EXPECT_EQ(bytesOf(paths[1]), "1");
}

TEST(AtomicWrite, AnInterruptionOfNumberedFilesLeavesNothingBehind) {
    const Scratch scratch;
    scratch.put("f-001.png", "old");
    // What the folder holds when the signal takes effect, where it would usually end the program.
    static std::function<void()> atTheEnd;
    QStringList left;
    atTheEnd = [&] { left = scratch.entries(); };
    const auto usual = std::signal(SIGINT, [](int) { atTheEnd(); });
    const auto pressControlC = [](qsizetype i, QIODevice& out) {
        writeBytes(out, "new");
        if (i == 1)
            std::raise(SIGINT);
    };
    EXPECT_THROW(writeAllOrNothing(numberedPaths(scratch.path("f.png"), 3), pressControlC), Cancelled);
    std::signal(SIGINT, usual);
    EXPECT_EQ(left, QStringList{"f-001.png"});
    EXPECT_EQ(bytesOf(scratch.path("f-001.png")), "old");
}

} // namespace
} // namespace separatrix::app
