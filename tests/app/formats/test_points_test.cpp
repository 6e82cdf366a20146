#include "helpers.h"

#include "document/test_set.h"
#include "formats/tables/clipboard_text.h"

namespace separatrix::app {
namespace {

using enum Label;

const QByteArray threeKinds = "a,b,c,kind\n1.5,2,3,p\n2.5,1,4,q\n5.5,6,7,r\n6.5,8,5,q\n";

TestPoints testPointsFor(const Opened& training, const QByteArray& text) {
    return readTestPoints(textInput(text), training.contents, training.layout);
}

TEST(Classes, OneAgainstTheRestLosesNoRow) {
    const Opened opened = openText(threeKinds, {.x = "a", .y = "c", .positive = "Q"});
    EXPECT_EQ(opened.contents.setup.names, (Names{"q", "not q", "a", "c"}));
    EXPECT_EQ(
        opened.contents.points,
        (PointList{{{1.5, 3}, Negative}, {{2.5, 4}, Positive}, {{5.5, 7}, Negative}, {{6.5, 5}, Positive}}));
    EXPECT_PRED2(mentions, errorOf([] { openText(threeKinds, {.x = "a", .y = "c", .positive = "s"}); }),
                 "p, q, r");
}

TEST(Classes, MergedClassesAreNeverSavedOverTheirFile) {
    const Scratch scratch;
    const Input input = Input::file(scratch.put("a.csv", "x,y,class\n1,2,p\n3,4,q\n5,6,r\n"));
    EXPECT_FALSE(std::get<Opened>(readPoints(input, {.positive = "p"})).savesBackWhole);
}

TEST(Classes, EitherOfTwoCanBePositive) {
    EXPECT_EQ(openText("1,2,0\n3,4,1\n", {.positive = "0"}).contents.setup.names,
              (Names{"0", "1", "x", "y"}));
    EXPECT_EQ(openText("1,2,A\n3,4,a\n", {.positive = "a"}).contents.points[1].label, Positive);
    const Contents pair = openText(threeKinds, {"a", "b", "kind", {"p", "r"}, "r"}).contents;
    EXPECT_EQ(pair.points, (PointList{{{1.5, 2}, Negative}, {{5.5, 6}, Positive}}));
}

TEST(Classes, ThePickerSuggestsMeasuresAndNoID) {
    QByteArray text = "Sample code number,name,grade,age,fare,outcome\n";
    for (int i = 0; i < 40; ++i)
        text += QString("%1,n%2,%3,%4,%5.5,%6\n")
                    .arg(1000 + i / 2 * 37)
                    .arg(i)
                    .arg(i % 3)
                    .arg(i * 7 % 31)
                    .arg(i * i)
                    .arg(i % 2 ? "won" : "lost")
                    .toUtf8();
    const Choice suggestion = std::get<Choices>(readPoints(textInput(text))).suggestion;
    EXPECT_EQ(suggestion, (Choice{"age", "fare", "outcome", {"lost", "won"}}));
}

TEST(TestFile, HasTheColumnsAndClassesOfThePoints) {
    const Opened rest = openText(threeKinds, {.x = "c", .y = "a", .positive = "q"});
    const PointList expected{{{3, 1}, Negative}, {{6, 4}, Positive}};
    for (const char* text :
         {"a,b,c,kind\n1,2,3,r\n4,5,6,q\n", "kind,c,a\np,3,1\nQ,6,4\n", "1,2,3,r\n4,5,6,q\n"})
        EXPECT_EQ(testPointsFor(rest, text).points, expected) << text;

    const Opened pair = openText(threeKinds, {"a", "b", "kind", {"q", "r"}});
    const TestPoints test = testPointsFor(pair, threeKinds + "7,7,7,\n");
    EXPECT_EQ(test.points, pair.contents.points);
    EXPECT_EQ(test.notes.size(), 2);
}

TEST(TestFile, MatchesClassesByNameAndNotByOrder) {
    Opened training = openText("1,2,0\n3,4,1\n");
    swapClasses(training.contents.points, training.contents.setup);
    EXPECT_EQ(testPointsFor(training, "5,6,0\n").points, (PointList{{{5, 6}, Positive}}));
    EXPECT_PRED2(mentions, errorOf([&] { testPointsFor(training, "5,6,0\n7,8,2\n"); }),
                 "“2” is neither “0” nor “1”");
    EXPECT_PRED2(mentions, errorOf([&] { testPointsFor(training, "5,6\n7,8\n"); }),
                 "need a column of classes");
}

TEST(TestSet, IsSavedAsOrdinaryRowsWhereItCannotBeKeptApart) {
    const Scratch scratch;
    Contents contents = openText("1,2,1\n3,4,1\n5,6,-1\n").contents;
    const PointList all = contents.points;
    contents.setup.test << contents.points.takeLast();
    for (const char* name : {"a.csv", "a.tab", "a.svm"}) {
        const QStringList losses = lossesOf(contents, *saveFormatOf(name));
        ASSERT_EQ(losses.size(), 1) << name;
        EXPECT_PRED2(mentions, losses.front().toStdString(), "ordinary rows");
        saveContents(scratch.path(name), contents);
        EXPECT_EQ(openPath(scratch.path(name)).contents.points, all) << name;
    }
    EXPECT_TRUE(numpyText(spanOf(contents.points), contents.setup.names, spanOf(contents.setup.test))
                    .contains("X_test = np.array([\n    [5, 6],\n]"));
}

TEST(TestSet, CountsTowardsTheLimit) {
    Draft draft;
    draft.setup.test.resize(maxPoints - 1);
    EXPECT_EQ(draft.add(std::array<LabelledPoint, 2>()).size(), 1);
    EXPECT_TRUE(draft.overflowed);
    EXPECT_PRED2(mentions, errorOf([&] {
                     testPointsFor({{draft.points, draft.setup}}, "1,2,beetle\n");
                 }),
                 "2,000,000");
}

} // namespace
} // namespace separatrix::app
