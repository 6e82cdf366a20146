#include "helpers.h"

#include <separatrix/samples.h>

#include <QRegularExpression>

#include <set>

namespace separatrix::app {
namespace {

/// Two points: (1.5, 2) of class +1 and (3, 4) of class −1.
PointList twoPoints() {
    return {{{1.5, 2}, Label::Positive}, {{3, 4}, Label::Negative}};
}

std::string readError(const QByteArray& text, const Choice& choice = {}) {
    return errorOf([&] { readPoints(textInput(text), choice); });
}

QByteArray manyRows(int count, const QByteArray& ending) {
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += QByteArray::number(i) + ",1," + ending + '\n';
    return text;
}

TEST(Reader, EveryCaseFileGivesTheTenBugs) {
    const auto asSet = [](const auto& points) {
        std::multiset<std::tuple<double, double, Label>> set;
        for (const LabelledPoint& point : points)
            set.emplace(point.at.x, point.at.y, point.label);
        return set;
    };
    const QFileInfoList files = QDir(testFile("cases")).entryInfoList(QDir::Files);
    ASSERT_EQ(files.size(), 13);
    for (const QFileInfo& file : files) {
        SCOPED_TRACE(file.fileName().toStdString());
        const Contents contents = openPath(file.filePath()).contents;
        EXPECT_EQ(asSet(contents.points), asSet(tenBugs()));
        EXPECT_EQ(contents.setup.frame, (Rect{0, 50, 0, 80}));
        EXPECT_TRUE(contents.setup.markers.empty());
    }
}

TEST(Reader, KeepsTheNamesInTheFile) {
    EXPECT_EQ(openPath(testFile("cases/excel-russian.csv")).contents.setup.names,
              (Names{"Жук", "Гусеница", "Ширина", "Длина"}));
    EXPECT_EQ(openPath(testFile("cases/numpy-savetxt.txt")).contents.setup.names,
              (Names{"1", "-1", "x", "y"}));
    EXPECT_EQ(openPath(testFile("cases/weka.arff")).contents.setup.names.x, "body width");
    EXPECT_EQ(openText("# w h kind\n1.5 2 a\n3 4 b").contents.setup.names, (Names{"a", "b", "w", "h"}));
    EXPECT_EQ(openText("Size,Size,\nw,h,kind\nmm,g,\n1.5,2,a\n3,4,b").contents.setup.names,
              (Names{"a", "b", "w", "h"}));
}

TEST(Reader, ReadsTablesAsPeopleSaveThem) {
    for (const char* text : {
             "1.5,2,a\n3,4,b",
             "w,h,c\r1.5,2,a\r3,4,b\r",
             "w , h , c\n 1.5 , 2 , a \n  \n,,\n3,4,b,\n",
             "w;h;c\n1,5;2;a\n3;4;b\n",
             "sep=;\nw;h;c\n1,5;2;a\n3;4;b\n",
             "w|h|c\n1.5|2|a\n3|4|b\n",
             "\"w\",\"h\",\"c\"\n\"1,5\",\"2\",\"a\"\n\"3\",\"4\",\"b\"\n",
             "  1,5   2 \t a\n  3     4   b\n",
             "feature 1\tfeature 2\tclass\n1.5\t2\ta\n3\t4\tb\n",
             "Lab 3 of 5\nExported,2024\n\nw,h,c\n(mm),(mm),\n1.5,2,a\n# checked\n3,4,b\n",
             "```csv\nw,h,c\n1.5,2,a\n3,4,b\n```\n",
             "c,y,x\na,2,1.5\nb,4,3\n",
             "Length,class,Width\n2,a,1.5\n4,b,3\n",
             "c,w,h,\na,1.5,2,1\nb,3,4,2\n",
             "w,h,class,\n1.5,2,a,check this\n3,4,b,\n",
             "id,w,h,class\n1,1.5,2,a\n2,3,4,b\n",
             "\"w\" \"h\" \"c\"\n\"1\" 1.5 2 \"a\"\n\"2\" 3 4 \"b\"\n",
             ",0,1,2\n0,1.5,2,1\n1,3,4,0\n",
             "w,h,class,note\n1.5,2,a,\"two\nlines\"\n3,4,b,\n",
             "w,h,class,note\n1.5,2,a,5\" long\n3,4,b,\n",
             "x1,x2,y\n+1.5e0,2.,2.0\n3,4,1.0\n",
             "C#w,C#h,cD#c,mS#name\n1.5,2,a,p\n3,4,b,q\n",
             "n\tw\th\tk\nc\tc\tc\td\nmeta\t\t\tclass\n9\t1.5\t2\t1\n8\t3\t4\t0\n",
             "# made by hand\n+1 qid:1 1:1.5 2:2 # first\n-1 qid:1 2:4 1:3\n",
             ("@relation r\n@attribute \"w w\" real\n@attribute h integer\n@attribute k {'a,\\'', b}\n@data\n"
              "{0 1.5, 1 2}\n3, 4, b, {2} % weighted\n"),
         }) {
        SCOPED_TRACE(text);
        EXPECT_EQ(openText(text).contents.points, twoPoints());
    }
}

TEST(Reader, ReadsGroupedThousandsButNeverGuessesThem) {
    const auto firstX = [](const QByteArray& text) { return openText(text).contents.points.front().at.x; };
    EXPECT_EQ(firstX("1 234,5;2;a\n"), 1234.5);
    EXPECT_EQ(firstX("1.234;2,5;a\n"), 1234);
    EXPECT_EQ(firstX("1,234;2;a\n"), 1.234);
    EXPECT_EQ(firstX("1,234\t2.5\ta\n"), 1234);
    EXPECT_EQ(firstX("−1.5,2,a\n"), -1.5);
    EXPECT_PRED2(mentions, readError("w\th\tc\n1,234\t2\ta\n"), "line 2: The comma of “1,234”");
}

TEST(Reader, ClassPlusOneIsTheLargerNumberTheBeetleOrTheFirstSorted) {
    const auto positive = [](const QByteArray& a, const QByteArray& b) {
        return openText("w,h,class\n1,2," + a + "\n3,4," + b).contents.setup.names.positive;
    };
    EXPECT_EQ(positive("9", "10"), "10");
    EXPECT_EQ(positive("ant", "Beetle"), "Beetle");
    EXPECT_EQ(positive("Pear", "apple"), "apple");
    EXPECT_EQ(positive("a", "A"), "A");
}

TEST(Reader, ReportsSkippedRowsAndMakesMarkers) {
    const Opened opened = openText("w,h,c\nNA,NA,a\n1.5,2,a\n7,8,\n,5,b\n3,4,b\n9,10,?\n");
    EXPECT_EQ(opened.contents.points, twoPoints());
    EXPECT_EQ(opened.contents.setup.markers, (QList<Point>{{7, 8}, {9, 10}}));
    EXPECT_TRUE(opened.notes.value(0).contains(QRegularExpression("Skipped 2 row.*lines 2, 5")));
    EXPECT_TRUE(opened.notes.value(1).contains(QRegularExpression("2 row.*lines 4, 7")));
}

TEST(Reader, OpensWorkInProgress) {
    EXPECT_TRUE(openText("").contents.points.empty());
    EXPECT_EQ(openText("w,h,class\n").contents.setup.names.y, "h");
    EXPECT_EQ(openText("w,h,kind\n1,2,\n").contents.setup.markers.size(), 1);
    EXPECT_EQ(openText("1,2,caterpillar\n").contents.points, (PointList{{{1, 2}, Label::Negative}}));
}

TEST(Reader, NamesTheLineAndTheCause) {
    const std::vector<std::pair<QByteArray, std::string>> cases{
        {"w,h,c\nabout 1,2,a\n3,4,b\n5,6,b\n", "test, line 2: “about 1” in “w” is not a number"},
        {"one,2,a\n3,4,b\n5,6,b\n", "line 1: “one”"},
        {"w,h,c\n1,2,\"a\na\"\n3,inf,b\n", "line 4: “inf” in “h”"},
        {"w,h,c\n1 mm,2,a\n3 mm,4,b\n", "line 2: “1 mm”"},
        {"w,h,c\n1,2,a\n2e15,4,b\n", "line 3: “2e15” in “w” is beyond"},
        {"w,h,c\n1,5,2,a\n3,4,b\n", "line 2: This row has more cells"},
        {"w,h,c\n1,2,a\n3,4,\"b\n5,6,b\n", "line 3: A quote opens"},
        {"w,h,c,note\n1,2,a,\"x\n3,4,b,\"y\"\n5,6,b,z\n", "line 2: A quote opens"},
        {"w,h,c\n1,2,a\n3,4,\xc6\xf3\xea\n", "line 3: This is not Unicode"},
        {"w,h,c\n3,4,caf\xc3", "line 2: This is not Unicode"},
        {"PK\x03\x04", "workbook"},
        {"w,h\n1,2\n3,4\n", "A column is missing"},
        {"Dear reader\n", "no table"},
        {"1 1:2 2:3\n-1 1:2 oops\n", "line 2: “oops”"},
        {"1 1:2 99999999999:3\n", "more columns"},
        {"@relation r\n@attribute a real\n", "@data"},
        {"@relation r\n@attribute a real\n@attribute b real\n@data\n1\n", "line 5: This row does not"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_PRED2(mentions, readError(text), expected);
    EXPECT_PRED2(mentions, errorOf([] { openPath("/no/such.csv"); }), "/no/such.csv: It cannot be read");
}

TEST(Reader, CountsLinesAcrossBlocks) {
    const QByteArray rows = manyRows(60'000, "\"a\r\nb\"\r");
    EXPECT_EQ(openText(rows).contents.points.size(), 60'000);
    EXPECT_PRED2(mentions, readError(rows + "oops,1,a\n"), "line 120001:");
}

TEST(Reader, RefusesWhatIsPastTheLimits) {
    EXPECT_PRED2(mentions, readError(QByteArray("1,2,a\n").repeated(maxPoints + 1)), "2,000,000");
    const Scratch scratch;
    ASSERT_TRUE(QFile::resize(scratch.put("huge.csv", ""), maxFileSize + 1));
    EXPECT_PRED2(mentions, errorOf([&] { openPath(scratch.path("huge.csv")); }), "1 GB");
}

TEST(Reader, ReportsProgressAndCanBeCancelled) {
    std::stop_source source;
    const auto stopMidway = [&](double done) { done > 0.5 && done < 1 && source.request_stop(); };
    EXPECT_THROW(readPoints(textInput(manyRows(100'000, "a")), {}, {stopMidway, source.get_token()}),
                 Cancelled);
}

TEST(Reader, KnowsWhetherSavingBackWouldLoseSomething) {
    const Scratch scratch;
    const auto savesBack = [&](const QString& name, const QByteArray& text) {
        return openPath(scratch.put(name, text)).savesBackWhole;
    };
    EXPECT_TRUE(savesBack("a.csv", "w,h,class\n1,2,a\n3,4,\n"));
    EXPECT_FALSE(savesBack("a.tab", "w,h,class\n1,2,a\n"));
    for (const char* text : {"Title\nw,h,class\n1,2,a\n", "w,h,class\nmm,mm,\n1,2,a\n",
                             "w,h,species\n1,2,a\n", "w,h,class\n1,2,a\n,4,b\n", "w,h,class,note\n1,2,a,p\n",
                             "1,2,a\n# why\n3,4,b\n", "w;h;class\n1;2;a\n"})
        EXPECT_FALSE(savesBack("a.csv", text)) << text;
    EXPECT_TRUE(openPath(testFile("cases/orange.tab")).savesBackWhole);
    EXPECT_FALSE(openPath(testFile("cases/weka.arff")).savesBackWhole);
}

const char* const flowers = "a,b,c,kind\n1,2,3,rose\n2,3,4,iris\n3,4,5,lily\n4,5,6,iris\n";

TEST(Choices, AreListedAndPreviewed) {
    const Choices choices = std::get<Choices>(readPoints(textInput(flowers)));
    ASSERT_EQ(choices.columns.size(), 4);
    EXPECT_TRUE(choices.columns[2].numeric);
    EXPECT_FALSE(choices.columns[3].numeric);
    ASSERT_EQ(choices.columns[3].classes.size(), 3);
    EXPECT_EQ(choices.columns[3].classes[1].count, 2);
    EXPECT_EQ(choices.suggestion, (Choice{"a", "b", "kind", {"iris", "rose"}, "iris"}));

    const Choice choice{"c", "1", "KIND", {"lily", "Rose"}};
    const Opened opened = openText(flowers, choice);
    EXPECT_EQ(opened.contents.points, (PointList{{{3, 1}, Label::Negative}, {{5, 3}, Label::Positive}}));
    EXPECT_EQ(choices.preview(choice), opened.contents);
    EXPECT_TRUE(choices.preview({"kind", "a", "b", {"2", "3"}}).points.empty());
}

TEST(Choices, AreAskedForWheneverTwoAnswersFit) {
    for (const QByteArray& text : {
             QByteArray("x,y,z,class\n1,2,3,a\n"),
             QByteArray("width,length,weight,class\n1,2,3,a\n"),
             QByteArray("w,h,sex,kind\n1,2,m,a\n3,4,f,a\n5,6,m,b\n"),
             QByteArray("1,2,0\n3,4,1\n5,6,2\n"),
             QByteArray("1 1:1 2:2 3:3\n"),
             manyRows(50'000, "a") + manyRows(1, "b") + manyRows(1, "c"),
         })
        EXPECT_TRUE(std::holds_alternative<Choices>(readPoints(textInput(text))))
            << text.left(40).toStdString();
}

TEST(Choices, ThatDoNotFitAreRefused) {
    EXPECT_PRED2(mentions, readError(flowers, {"d"}), "The columns are: a, b, c, kind");
    EXPECT_PRED2(mentions, readError(flowers, {"a", "a"}), "three different columns");
    EXPECT_PRED2(mentions, readError(flowers, {"a", "b", "", {"iris", "tulip"}}), "“tulip”");
}

TEST(Queries, AreMatchedByNameElseInOrder) {
    const std::vector<Point> expected{{1, 2}, {3, 4}};
    for (const char* text :
         {"Length,id,Width\n2,7,1\n4,8,3\n", "1 2\n3 4\n", ",p,q\n0,1,2\n1,3,4\n",
          "class,p,q\n1,1,2\n0,3,4\n", "length,other\n2,1\n4,3\n", "0 0:1 1:2\n0 0:3 1:4\n"})
        EXPECT_EQ(readQueries(textInput(text), {}).rows, expected) << text;
    EXPECT_TRUE(readQueries(textInput("x,y\n"), {}).rows.empty());
}

TEST(Queries, ThatLackACoordinateStayInPlace) {
    const Queries queries = readQueries(textInput("x,y\n,1\n,\n\n2,3\n4,NA\n,\n"), {});
    ASSERT_EQ(queries.rows.size(), 4U);
    EXPECT_EQ(std::ranges::count_if(queries.rows, isComplete), 1);
    EXPECT_EQ(queries.rows[2], (Point{2, 3}));
    EXPECT_TRUE(queries.notes.value(0).contains("lines 2, 3, 6"));
}

TEST(Pasting, MatchesClassesToTheOpenDocument) {
    const Contents open = contentsOf(twoPoints());
    for (const char* text : {"1.5\t2\tBeetle\n3\t4\tгусеница", "x\ty\tc\n1,5\t2\t1\n3\t4\t0\n"}) {
        const Pasted pasted = readPasted(text, open);
        EXPECT_EQ(pasted.points, twoPoints());
        EXPECT_EQ(pasted.names, Names());
    }
    EXPECT_EQ(readPasted("5\t6\n", open).unlabelled, (QList<Point>{{5, 6}}));
    EXPECT_PRED2(mentions, errorOf([&] { readPasted("1\t2\tant", open); }), "“ant” is neither");
}

TEST(Pasting, NamesAClassThatHasNoPoints) {
    EXPECT_EQ(readPasted("1\t2\tp\n3\t4\tq", {}).names, (Names{"p", "q"}));
    const Pasted pasted = readPasted("1\t2\tant", contentsOf({twoPoints().front()}));
    EXPECT_EQ(pasted.names, (Names{"beetle", "ant"}));
    EXPECT_EQ(pasted.points.value(0).label, Label::Negative);
}

TEST(Reader, KeepsTheOrderOfTheAxesWhenOneIsDeclaredDiscrete) {
    const Opened opened = openText("a\tb\tkind\nd\tc\td\n\t\tclass\n1\t20\tp\n2\t40\tq\n");
    EXPECT_EQ(opened.contents.points.front().at, (Point{1, 20}));
}

} // namespace
} // namespace separatrix::app
