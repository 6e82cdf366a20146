// Which cells of a table are its titles, its axes and its classes.
#include "helpers.h"

namespace separatrix::app {
namespace {

QByteArray faultText(const QString& name) {
    return bytesOf(testFile("faults/" + name));
}

/// Such as "w, h: a (2), b (1); first 1.5 2".
std::string summaryOf(const QByteArray& text, const Choice& choice = {}) {
    const ReadResult result = readPoints(textInput(text), choice);
    if (const auto* choices = std::get_if<Choices>(&result)) {
        const Choice& suggested = choices->suggestion;
        return QString("asks: %1, %2; %3").arg(suggested.x, suggested.y, suggested.label).toStdString();
    }
    const Contents& contents = std::get<Opened>(result).contents;
    const Names& names = contents.setup.names;
    const auto count = [&](Label side) {
        return QString::number(std::ranges::count(contents.points, side, &LabelledPoint::label));
    };
    const Point first = contents.points.value(0).at;
    return QString("%1, %2: %3 (%4), %5 (%6); first %7 %8")
        .arg(names.x, names.y, names.positive, count(Label::Positive), names.negative, count(Label::Negative),
             QString::number(first.x), QString::number(first.y))
        .toStdString();
}

void expectSummaries(std::initializer_list<std::pair<QByteArray, std::string>> cases) {
    for (const auto& [text, expected] : cases)
        EXPECT_EQ(summaryOf(text), expected) << text.toStdString();
}

std::vector<Point> queriesAfter(const QByteArray& points, const QByteArray& queries,
                                const Choice& choice = {}) {
    const Opened opened = openText(points, choice);
    return readQueries(textInput(queries), opened.contents.setup.names, opened.layout).rows;
}

TEST(Numbers, OnlyTheAxesShowTheDecimalMarkAndTheUserOverrulesThem) {
    EXPECT_EQ(summaryOf(faultText("other-column-decimal.csv")), "x, y: a (2), b (2); first 1.25 2.5");
    const auto firstX = [](const QByteArray& text, DecimalMark mark) {
        Input input = textInput(text);
        input.setDecimalMark(mark);
        return std::get<Opened>(readPoints(input)).contents.points.front().at.x;
    };
    EXPECT_EQ(firstX("1.250;2,5;a\n", DecimalMark::Point), 1.25);
    EXPECT_EQ(firstX("1,250\t2.5\ta\n", DecimalMark::Comma), 1.25);
    EXPECT_EQ(firstX("x;y;class;tags\n1.250;2.500;a;1,2\n", DecimalMark::Unknown), 1.25);
    EXPECT_EQ(readQueries(textInput("x,y,tags\n1.250,2,\"1,2\"\n"), {}).rows.at(0).x, 1.25);
}

TEST(Numbers, PercentagesAreReadAsShownAndNeverMixedWithFractions) {
    expectSummaries({{faultText("percent.csv"), "homework, attendance: fail (2), pass (2); first 10 20"},
                     {"w;h;c\n1,5 %;2;2.5%\n0;4;5%\n", "w, h: 2.5% (1), 5% (1); first 1.5 2"}});
    EXPECT_PRED2(mentions, errorOf([] { openText("w,h,c\n10%,2,a\n0.2,4,b\n"); }), "line 3: “0.2” in “w”");
}

TEST(Numbers, ATableWithNoneIsToldSo) {
    for (const char* text :
         {"w,h,c\nbig,tall,a\nsmall,low,b\n", "w,h,c\n1 mm,2 mm,a\n",
          "@relation r\n@attribute a {p}\n@attribute b {q}\n@attribute c {r}\n@data\np,q,r\n"})
        EXPECT_PRED2(mentions, errorOf([&] { openText(text); }), "no numeric columns") << text;
}

TEST(Titles, MayBeNumbers) {
    const QByteArray rows = "1.5,2.5,a\n2.5,3.5,a\n5.5,6.5,b\n6.5,8.5,b\n";
    expectSummaries({
        {faultText("pandas-header.csv"), "x, y: a (2), b (2); first 1.5 2.5"},
        {"0,1,2\n" + rows, "x, y: a (2), b (2); first 1.5 2.5"},
        {"0,1,kind\n" + rows, "x, y: a (2), b (2); first 1.5 2.5"},
        {"2019,2020,class\n" + rows, "2019, 2020: a (2), b (2); first 1.5 2.5"},
        {"0,1,2\n5,6,0\n7,8,1\n9,9,1\n", "x, y: 1 (2), 0 (1); first 5 6"},
        {",0,1,label\n0,5,6,0\n1,7,8,1\n", "column 2, column 3: 1 (1), 0 (1); first 5 6"},
        {"0,1,2,label\n1,2,3,a\n4,5,6,b\n", "asks: column 1, column 2; label"},
        {"0,1,a\n" + rows, "x, y: a (3), b (2); first 0 1"},
        {"0,1,a\n1,0,b\n", "x, y: a (1), b (1); first 0 1"},
        {"1,2,target\n3,4,decoy\n5,6,target\n", "x, y: decoy (1), target (2); first 1 2"},
    });
    for (const char* name : {"pandas-index-queries.csv", "pandas-queries.csv"})
        EXPECT_EQ(readQueries(textInput(faultText(name)), {}).rows, (std::vector<Point>{{30, 30}, {10, 60}}));
    const Queries plain = readQueries(textInput("0,1\n1,0\n"), {});
    EXPECT_EQ(plain.rows.size(), 2U);
    EXPECT_TRUE(plain.notes.value(0).startsWith("Line 1"));
}

TEST(Titles, AreToldFromCountsCommentsAndRowNames) {
    expectSummaries({
        {faultText("count-line.csv"), "x, y: 1 (2), 0 (2); first 1.5 2"},
        {"3,2,p,q,r\n1,5,0\n2,6,1\n3,7,2\n", "asks: column 1, column 2; column 3"},
        {faultText("hash-title.csv"), "# of visits, age: a (2), b (2); first 1 20"},
        {faultText("r-subset.txt"), "a, b: p (2), q (2); first 1 2"},
        {"a\tb\tk\n51\t1\t2\tp\n7\t2\t3\tq\n", "a, b: p (1), q (1); first 1 2"},
        {"w,h\n10,2,a\n30,4,b\n", "w, h: a (1), b (1); first 10 2"},
    });
    EXPECT_TRUE(openText(faultText("count-line.csv")).notes.value(0).startsWith("Line 1"));
    EXPECT_PRED2(mentions, errorOf([] { openText("w,h,c\n1,5,2,a\n3,5,4,b\n"); }), "more cells");
}

TEST(Dialects, OfOrangeWekaAndLibsvm) {
    expectSummaries({
        {faultText("orange-blank-types.tab"), "a, b: 1 (2), 0 (2); first 1 2"},
        {faultText("orange-some-flags.tab"), "a, b: p (2), q (2); first 1 2"},
        {"m\ta\tb\tk\nd\t\t\td\nm\t\t\tc\n9\t1\t2\t0\n8\t3\t4\t1\n", "a, b: 1 (1), 0 (1); first 1 2"},
        {"a\tb\tk\nc\tc\tp\\ q r\n\tnote=in\\ mm\tclass\n~\t9\tr\n1\t2\tp\\ q\n3\t4\tp q\n5\t6\tr\n7\t8\t~\n",
         "a, b: p q (2), r (1); first 1 2"},
        {"w,h,c\n\nm,m,\n1,2,a\n3,4,b\n", "w, h: a (1), b (1); first 1 2"},
        {"k\ta\tb\n\t\t\nc\t\t\n0\t1\t2\n1\t3\t4\n", "a, b: 1 (1), 0 (1); first 1 2"},
        {"C# skill,age,class\n1,2,a\n3,4,b\n", "C# skill, age: a (1), b (1); first 1 2"},
        {faultText("keel.dat"), "A, B: 1 (2), -1 (2); first 1 2"},
    });
    for (const char* text : {"1,2 1:1 2:2\n", "1,2,3 1:1 2:2\n", "1 1:1 2:2\n1,2 1:3 2:4\n"})
        EXPECT_PRED2(mentions, errorOf([&] { openText(text); }), "multi-label") << text;
}

TEST(Classes, MayBeNamedLikeAMissingValue) {
    const std::string regions = "u, v: EU (2), NA (2); first 1 2";
    EXPECT_EQ(summaryOf(faultText("class-na.arff")), regions);
    EXPECT_EQ(summaryOf(faultText("class-na.csv"), {.classes = {"NA", "EU"}}), regions);
    const Choices choices = std::get<Choices>(readPoints(textInput(faultText("class-na.csv"))));
    EXPECT_EQ(summaryOf(faultText("class-na.csv"), choices.suggestion), regions);
    EXPECT_EQ(openText("u,v,k\n1,2,a\n3,4,b\n5,6,NA\n").contents.setup.markers.size(), 1);
}

TEST(Roles, AreAskedForWhereTwoColumnsCouldBeTheClass) {
    expectSummaries({
        {faultText("word-feature.csv"), "asks: hours, passed; shift"},
        {"hours,passed,shift\n22,0,day\n38,1,night\n26,1,day\n", "asks: hours, passed; shift"},
        {"sex,hours,passed\n0,22,0\n1,38,1\n0,26,1\n", "asks: sex, hours; passed"},
        {"a,b,out\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n", "a, b: 1 (2), 0 (2); first 0 0"},
        {faultText("y-is-class.csv"), "x, x2: 1 (3), 0 (3); first 1 2"},
        {"x,y,k\n1,0,1\n2,1,2\n3,0,3\n", "asks: x, k; y"},
        {"x,y,k\n1,0,a\n2,1,a\n3,0,b\n", "x, y: a (2), b (1); first 1 0"},
        {"name,w,h,passed\nAnn,1,2,0\nBo,3,4,1\nCy,5,6,1\n", "w, h: 1 (2), 0 (1); first 1 2"},
    });
}

TEST(Roles, NeverGoToAnIdWhileThereAreMeasures) {
    expectSummaries({
        {faultText("id-column.csv"), "asks: Age, Income; Bought"},
        {"w,PassengerId,h,class\n1,7,2,a\n3,9,4,b\n", "w, h: a (1), b (1); first 1 2"},
        {"subject_id,u,v,class\n7,1,2,a\n7,3,4,a\n8,5,6,b\n9,7,8,b\n", "asks: u, v; class"},
        {"1,5,2,a\n2,3,4,a\n3,9,6,b\n4,7,8,b\n5,2,1,b\n", "asks: column 2, column 3; column 4"},
        {"Humid,u,v,class\n7,1,2,a\n8,3,4,a\n3,5,6,b\n", "asks: Humid, u; class"},
    });
}

TEST(Queries, LaidOutLikeThePointsAreReadLikeThem) {
    const std::vector<Point> expected{{7, 9}};
    const QByteArray wide = "id,a,b,c,kind\n1,1,2,3,p\n2,4,5,6,q\n";
    for (const char* text :
         {"1,9,8,7,p\n", "9,8,7\n", "9,8,7,p\n", "c,a\n7,9\n", "7,9\n", ",0,1,2\n0,9,8,7\n"})
        EXPECT_EQ(queriesAfter(wide, text, {"c", "a"}), expected) << text;
    for (const char* text :
         {"9,7\n", "New bugs,\n,\n9,7\n", "9,7,long\n", "wide,9,7\n", "x,y,class\n7,9,long\n"})
        EXPECT_EQ(queriesAfter(faultText("length-first.csv"), text), expected) << text;
    for (const char* text : {"1 7 9\n", "7 9\n", "? 7 9\n", "p q class\n7 9 1\n"})
        EXPECT_EQ(queriesAfter(faultText("label-first.txt"), text), expected) << text;
    EXPECT_EQ(queriesAfter("1 0:1 1:2 2:3\n-1 0:4 1:5 2:6\n", "0 1:7\n", {"2", "3"}),
              (std::vector<Point>{{7, 0}}));
}

TEST(Queries, ThatFitNoOneReadingAreNotGuessed) {
    const QByteArray points = "w,h,kind\n1,2,p\n3,4,q\n";
    EXPECT_THROW(queriesAfter(points, "1,5,6\n2,7,8\n3,9,4\n"), AmbiguousAxes);
    EXPECT_THROW(queriesAfter("id,w,h,kind\n1,2,3,p\n", "1,5,6\n"), AmbiguousAxes);
    EXPECT_THROW(queriesAfter(points, "w,p,q\n1,2,3\n"), AmbiguousAxes);
    EXPECT_PRED2(mentions, errorOf([] {
                     queriesAfter("a,b,c,kind\n1,2,3,p\n", "a,b\n1,2\n", {"a", "c"});
                 }),
                 "The axes are “a” and “c”");
}

} // namespace
} // namespace separatrix::app
