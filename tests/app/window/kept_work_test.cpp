#include "kept_work.h"

#include "window/files/sudden_end.h"

#include <csignal>

namespace separatrix::app {
namespace {

TEST_F(KeptWork, ReopeningAFileShowsWhatWasJustSavedToIt) {
    const QString path = plainCsv();
    open(path);
    click(Point{45, 55});
    const PointList edited = points();
    expectMessage("Save");
    open(path);
    EXPECT_EQ(points(), edited);
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openPath(path).contents.points, edited);
}

TEST_F(KeptWork, DiscardDropsTheWorkAndItsCopyButLeavesTheFile) {
    const QString path = plainCsv();
    const QByteArray before = bytesOf(path);
    open(path);
    click(Point{45, 55});
    window().autosave().keepNow();
    EXPECT_EQ(recoverable(), QList<PointList>{points()});
    expectMessage("Discard");
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_TRUE(points().empty());
    EXPECT_TRUE(recoverable().empty());
    EXPECT_EQ(bytesOf(path), before);
}

TEST_F(KeptWork, DiscardingOneSetStillAsksAboutTheOtherAndGoingBackCostsNeither) {
    click(Point{45, 55});
    const PointList first = points();
    choose("ten-bugs-narrow");
    click(Point{40, 55});
    const PointList second = points();
    for (const PointList& other : {first, second}) {
        expectMessage("Discard");
        expectMessage("Go back to them");
        EXPECT_FALSE(window().close());
        EXPECT_EQ(points(), other);
    }
    EXPECT_TRUE(says(lastMessage(), "Ten bugs, closer together (points: 11)"));
    kill();
    EXPECT_TRUE(recoverable().contains(first) && recoverable().contains(second));
}

TEST_F(KeptWork, RestoredWorkOutlivesUndoAndNewEdits) {
    click(Point{45, 55});
    const PointList crashed = points();
    kill();
    restore();
    key(Qt::Key_Z, Qt::ControlModifier);
    expectMessage("Cancel");
    EXPECT_FALSE(window().close());
    click(Point{35, 55});
    const PointList fresh = points();
    kill();
    EXPECT_TRUE(recoverable().contains(crashed) && recoverable().contains(fresh));
}

TEST_F(KeptWork, AfterARestoreSaveWritesToAPlainFileButNoticesAChange) {
    const QString path = plainCsv();
    open(path);
    click(Point{45, 55});
    kill();
    restore();
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openPath(path).contents.points.size(), 11);

    click(Point{35, 55});
    kill();
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
    restore();
    expectMessage("Cancel");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), "has changed"));
}

TEST_F(KeptWork, SavingInTheMiddleOfADragSavesWhatStaysOnShow) {
    const QString path = plainCsv();
    open(path);
    press(pixelOf(points()[0].at));
    moveTo(pixelOf({45, 55}));
    key(Qt::Key_S, Qt::ControlModifier);
    key(Qt::Key_Escape);
    release(pixelOf({45, 55}));
    EXPECT_EQ(openPath(path).contents.points, points());
}

TEST_F(KeptWork, OnlyADocumentIsModifiedByItsLayersAndNoneByZoomOrPlayback) {
    click("stage3");
    EXPECT_FALSE(window().isWindowModified());
    open(plainCsv());
    click("stage4");
    EXPECT_FALSE(window().isWindowModified());

    const QString path = scratch.path("talk.separatrix");
    saveContents(path, samples().front().contents());
    open(path);
    wheel(pixelOf({20, 40}), 2);
    key(Qt::Key_Right);
    ASSERT_TRUE(document().presentation().view && document().presentation().step);
    EXPECT_FALSE(window().isWindowModified());
    click("stage4");
    EXPECT_TRUE(window().isWindowModified());
    expectMessage("Save");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(openPath(path).contents.presentation, document().presentation());
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(KeptWork, ASignalToEndKeepsTheVeryLastEdit) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    // The dying process has a home of its own, so it is told where this one keeps its data.
    if (qEnvironmentVariableIsEmpty("SEPARATRIX_TEST_DATA"))
        qputenv("SEPARATRIX_TEST_DATA", qgetenv("XDG_DATA_HOME"));
    qputenv("XDG_DATA_HOME", qgetenv("SEPARATRIX_TEST_DATA"));
    const auto workAndEnd = [this] {
        const SuddenEndWatch watch([this] { window().autosave().keepNow(); });
        click(Point{45, 55});
        QDir(QDir::homePath()).removeRecursively();
        QDir(scratch.path()).removeRecursively();
        std::raise(SIGTERM);
        waitUntil([] { return false; });
    };
    EXPECT_EXIT(workAndEnd(), testing::KilledBySignal(SIGTERM), "");
    restart();
    restore();
    EXPECT_EQ(points().size(), 11);
}

} // namespace
} // namespace separatrix::app
