#include "fixture.h"

namespace separatrix::app {
namespace {

void shiftAll(SheetStack& sheets, Repeats repeats = Repeats::Separate) {
    Draft& draft = sheets.current().draft;
    const Draft before = draft;
    for (LabelledPoint& point : draft.points)
        point.at.x += 1;
    sheets.commit("shift", before, repeats);
}

Sheet thousandPoints() {
    return Sheet(generatedContents({Shape::Clouds, 1000}));
}

TEST(Sheets, RepeatsCostOneStepButNeverPassWhatWasSaved) {
    SheetStack sheets(thousandPoints());
    const PointList start = sheets.current().draft.points;
    shiftAll(sheets, Repeats::Merge);
    const std::size_t oneStep = sheets.bytes();
    for (int i = 0; i < 50; ++i)
        shiftAll(sheets, Repeats::Merge);
    EXPECT_EQ(sheets.bytes(), oneStep);
    const PointList saved = sheets.current().draft.points;
    sheets.markSaved({});
    shiftAll(sheets, Repeats::Merge);
    sheets.undo();
    EXPECT_EQ(sheets.current().draft.points, saved);
    EXPECT_TRUE(sheets.unsaved().empty());
    sheets.undo();
    EXPECT_EQ(bitsOf(sheets.current().draft.points), bitsOf(start));
    EXPECT_FALSE(sheets.undoName());
}

TEST(Sheets, TheBudgetCostsOldStepsAndSavedSheetsButNoUnsavedOne) {
    constexpr std::size_t budget = 150'000;
    SheetStack sheets(thousandPoints(), budget);
    shiftAll(sheets);
    const PointList work = sheets.current().draft.points;
    for (int i = 0; i < 20; ++i) {
        sheets.push("sample", thousandPoints());
        ASSERT_LE(sheets.bytes(), budget);
    }
    for (int i = 0; i < 20; ++i) {
        shiftAll(sheets);
        ASSERT_LE(sheets.bytes(), budget);
    }
    EXPECT_EQ(sheets.unsaved().size(), 2U);
    int steps = 0;
    for (; sheets.undoName(); ++steps)
        sheets.undo();
    // Four moves of 32 bytes a point fit, and one more step leads to the first sheet.
    EXPECT_EQ(steps, 5);
    EXPECT_EQ(sheets.current().draft.points, work);
}

TEST(Sheets, OneWhoseFileWasOverwrittenIsModifiedOnlyWhileOnShow) {
    const Scratch scratch;
    const Origin origin{"m.csv", scratch.put("m.csv", "")};
    SheetStack sheets(Sheet({}, origin));
    sheets.push("sample", thousandPoints());
    sheets.markSaved(origin);
    EXPECT_TRUE(sheets.unsaved().empty());
    sheets.undo();
    EXPECT_TRUE(sheets.current().isModified());
}

} // namespace
} // namespace separatrix::app
