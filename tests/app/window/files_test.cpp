#include "fixture.h"

#include "window/dialogs/preview.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>

#include <csignal>

namespace separatrix::app {
namespace {

const QByteArray threeSpecies = "a,b,c,d,species\n1.5,2,3,4.5,x\n2.5,1,4,3.5,x\n5.5,6,7,8.5,y\n6.5,8,5,7.5,"
                                "y\n9.5,1,2,1.5,z\n8.5,3,1,2.5,z\n";

TEST_F(Window, ClosingWithUnsavedEditsAsks) {
    click(Point{45, 55});
    expectMessage("Cancel");
    EXPECT_FALSE(window().close());
    expectMessage("Save");
    expectFileDialog(scratch.path("lesson 1.5"));
    EXPECT_TRUE(window().close());
    EXPECT_EQ(openPath(scratch.path("lesson 1.5.separatrix")).contents, document().work());
}

TEST_F(Window, SaysWhenAFormatCannotBeSaved) {
    expectFileDialog(scratch.path("bugs.arff"));
    expectMessage("OK");
    expectDialog([](QDialog& dialog) { dialog.reject(); });
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), ".arff"));
    EXPECT_TRUE(scratch.entries().empty());
}

TEST_F(Window, ASampleNeverPromptsAndNeverCostsWork) {
    click(Point{45, 55});
    const PointList work = points();
    choose("xor");
    choose("overlap");
    EXPECT_FALSE(window().isWindowModified());
    expectMessage("Go back to them");
    EXPECT_FALSE(window().close());
    EXPECT_EQ(points(), work);
}

TEST_F(Window, SavesAPlainCsvInPlaceButNotASampleOverIt) {
    const QString path = scratch.put("bugs.csv", bytesOf(testFile("cases/clean.csv")));
    open(path);
    click(Point{45, 55});
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openPath(path).contents.points, points());
    EXPECT_EQ(window().preferences().recentFiles(), QStringList{path});

    choose("xor");
    expectDialog([](QDialog& dialog) { dialog.reject(); });
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openPath(path).contents.points.size(), 11);
}

TEST_F(Window, SaveNoticesThatTheFileChangedMeanwhile) {
    const QString path = scratch.put("bugs.csv", bytesOf(testFile("cases/clean.csv")));
    open(path);
    QFile file(scratch.put("bugs.csv", threeSpecies));
    ASSERT_TRUE(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
    expectMessage("Cancel");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(bytesOf(path), threeSpecies);
}

TEST_F(Window, PicksColumnsAndNeverOverwritesTheWiderFile) {
    const QString path = scratch.put("wide.csv", threeSpecies);
    expectDialog([](QDialog& dialog) {
        find<QComboBox>(dialog, "y").setCurrentText("d");
        find<QComboBox>(dialog, "secondClass").setCurrentIndex(2);
        waitUntil([&] { return find<Preview>(dialog).isSettled(); });
        EXPECT_FALSE(find<QLabel>(find<Preview>(dialog)).pixmap().isNull());
        dialog.accept();
    });
    open(path);
    EXPECT_EQ(document().setup().names, (Names{"x", "z", "a", "d"}));
    ASSERT_EQ(points().size(), 4);

    expectFileDialog(path);
    expectMessage("Yes");
    expectMessage("OK");
    expectDialog([](QDialog& dialog) { dialog.reject(); });
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(says(lastMessage(), "holds more than was opened"));
    EXPECT_EQ(bytesOf(path), threeSpecies);
}

TEST_F(Window, BadInputAndFailedSavesLeaveTheWorkAlone) {
    click(Point{45, 55});
    const Contents work = document().work();
    expectMessage("OK");
    open(scratch.put("bad.csv", "x,y,class\n1,2,a\n3,4,b\n5,six,a\n7,8,b\n"));
    EXPECT_TRUE(says(lastMessage(), "bad.csv"));
    EXPECT_TRUE(says(lastMessage(), "six"));
    expectFileDialog(scratch.path("missing/work.separatrix"));
    expectMessage("OK");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(document().work(), work);
    EXPECT_TRUE(document().isModified());
}

TEST_F(Window, AsksWhatAnAmbiguousCommaMeans) {
    const QString path = scratch.put("doubt.txt", "x\ty\tclass\n1,234\t2\ta\n3,456\t4\tb\n");
    for (const auto& [answer, x] : {std::pair("A decimal mark", 1.234), {"It separates thousands", 1234}}) {
        expectMessage(answer);
        open(path);
        EXPECT_EQ(points().front().at.x, x);
    }
}

TEST_F(Window, OpensADroppedFileAndReportsSkippedRows) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(testFile("cases/r-write-csv.csv"))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &enter);
    QCoreApplication::sendEvent(window().windowHandle(), &drop);
    waitUntil([&] { return document().origin().title == "r-write-csv.csv"; });
    EXPECT_TRUE(says(find<QFrame>("file").accessibleName(), "12"));
}

TEST_F(Window, ClassifiesAFileOfQueries) {
    expectFileDialog(scratch.put("new.csv", "length,width\n30,30\n60,10\n"));
    choose("classifyFile");
    EXPECT_EQ(document().setup().markers.mid(1), (QList<Point>{{30, 30}, {10, 60}}));
    expectFileDialog(scratch.path("classes.csv"));
    find<QPushButton>(find<QFrame>("file")).click();
    EXPECT_TRUE(says(bytesOf(scratch.path("classes.csv")), "10,60,caterpillar"));
}

TEST_F(Window, AnExportReplacesTheLastOnesNoticeAndNoOther) {
    choose("moons");
    expectFileDialog(scratch.put("new.csv", "length,width\n30,30\n"));
    choose("classifyFile");
    const auto exportAs = [&](Subject subject, const QString& name) {
        expectDialog([subject](QDialog& dialog) {
            auto& subjects = find<QComboBox>(dialog, "subject");
            subjects.setCurrentIndex(subjects.findData(static_cast<int>(subject)));
            dialog.accept();
        });
        expectFileDialog(scratch.path(name));
        key(Qt::Key_E, Qt::ControlModifier);
    };
    exportAs(Subject::Boundaries, "first.csv");
    EXPECT_TRUE(says(find<QFrame>("exported").accessibleName(), "is left out"));
    exportAs(Subject::Plot, "second.png");
    EXPECT_EQ(window().findChild<QFrame*>("exported"), nullptr);
    EXPECT_EQ(find<QPushButton>(find<QFrame>("file")).text(), "Save as CSV…");
}

TEST(Crash, TheNextStartOffersBackTheWorkOfBothKilledWindows) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    // The dying process has a home of its own, so it is told where this one keeps its data.
    if (qEnvironmentVariableIsEmpty("SEPARATRIX_TEST_DATA"))
        qputenv("SEPARATRIX_TEST_DATA", qgetenv("XDG_DATA_HOME"));
    qputenv("XDG_DATA_HOME", qgetenv("SEPARATRIX_TEST_DATA"));
    const auto workAndDie = [] {
        const Driver first;
        first.click(Point{45, 55});
        const Driver second;
        second.click(Point{45, 55});
        second.click(Point{35, 55});
        second.choose("xor");
        Driver::waitUntil(
            [] { return QDir(defaultRecoveryFolder()).entryList({"*.separatrix"}).size() == 2; });
        QDir(QDir::homePath()).removeRecursively();
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(workAndDie(), testing::KilledBySignal(SIGKILL), "");

    const Driver next;
    std::set<qsizetype> restored;
    for (int offer = 0; offer < 2; ++offer) {
        Driver::find<QPushButton>(next.find<QFrame>("recovery")).click();
        restored.insert(next.document().points().size());
    }
    EXPECT_EQ(restored, (std::set<qsizetype>{11, 12}));
    EXPECT_EQ(QDir(defaultRecoveryFolder()).entryList({"*.separatrix"}).size(), 2);
    EXPECT_TRUE(next.document().isModified());
}

} // namespace
} // namespace separatrix::app
