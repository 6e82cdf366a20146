#include "document/samples.h"
#include "helpers.h"
#include "window/files/recovery.h"

#include <QProcess>
#include <QSignalSpy>

namespace separatrix::app {
namespace {

constexpr int patience = 60'000;
constexpr const char* folderVariable = "SEPARATRIX_TEST_RECOVERY_FOLDER";

UnsavedWork someWork() {
    return {samples().front().contents(), "/home/Жук.csv"};
}

/// Not a test: what the process that is killed runs.
TEST(Recovery, DISABLED_EditUntilKilled) {
    RecoveryStore store(someWork, qEnvironmentVariable(folderVariable), std::chrono::milliseconds(1));
    QObject::connect(&store, &RecoveryStore::kept, [] { std::fputs("kept\n", stderr); });
    store.noteEdit();
    QTimer::singleShot(patience, QCoreApplication::quit);
    QCoreApplication::exec();
}

void startEditing(QProcess& process, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(folderVariable, folder);
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    process.start(QCoreApplication::applicationFilePath(),
                  {"--gtest_also_run_disabled_tests", "--gtest_filter=*EditUntilKilled"});
    while (!process.peek(1 << 16).contains("kept\n"))
        ASSERT_TRUE(process.waitForReadyRead(patience));
}

void killAndWait(QProcess& process) {
    process.kill();
    ASSERT_TRUE(process.waitForFinished(patience));
}

TEST(Recovery, OffersTheWorkOfKilledProcessesOnly) {
    const Scratch scratch;
    std::array<QProcess, 2> processes;
    for (QProcess& process : processes)
        startEditing(process, scratch.path());
    EXPECT_TRUE(Orphan::claimAll(scratch.path()).empty());

    killAndWait(processes[0]);
    {
        const std::vector<Orphan> orphans = Orphan::claimAll(scratch.path());
        ASSERT_EQ(orphans.size(), 1U);
        EXPECT_EQ(orphans[0].read().contents, someWork().contents);
        EXPECT_EQ(orphans[0].read().origin, someWork().origin);
        EXPECT_TRUE(Orphan::claimAll(scratch.path()).empty()) << "offered twice at once";
    }
    killAndWait(processes[1]);
    std::vector<Orphan> orphans = Orphan::claimAll(scratch.path());
    EXPECT_EQ(orphans.size(), 2U);
    std::ranges::for_each(orphans, &Orphan::discard);
    EXPECT_TRUE(scratch.entries().empty());
}

TEST(Recovery, WindowsKeepTheirOwnFilesAndRemoveThem) {
    const Scratch scratch;
    int snapshots = 0;
    const auto counted = [&] {
        ++snapshots;
        return someWork();
    };
    {
        RecoveryStore first(counted, scratch.path(), std::chrono::milliseconds(1));
        RecoveryStore second(someWork, scratch.path());
        EXPECT_TRUE(scratch.entries().empty());
        QSignalSpy kept(&first, &RecoveryStore::kept);
        first.noteEdit();
        first.noteEdit();
        ASSERT_TRUE(kept.wait(patience));
        EXPECT_FALSE(kept.wait(20));
        EXPECT_EQ(snapshots, 1);
        EXPECT_TRUE(second.keepNow());
        EXPECT_EQ(scratch.entries().size(), 4);
        EXPECT_TRUE(Orphan::claimAll(scratch.path()).empty());
        first.clear();
        EXPECT_EQ(scratch.entries().size(), 2);
    }
    EXPECT_TRUE(scratch.entries().empty());
}

TEST(Recovery, ADamagedFileIsReportedAndAFailedWriteIsRetried) {
    const Scratch scratch;
    scratch.put("a.separatrix", "{\"format\": \"separ");
    scratch.put("a.separatrix.Ab12Cd", "partial");
    scratch.put("a.separatrix.lock", "");
    std::vector<Orphan> orphans = Orphan::claimAll(scratch.path());
    ASSERT_EQ(orphans.size(), 1U);
    EXPECT_THROW(orphans[0].read(), FileError);
    orphans[0].discard();
    EXPECT_TRUE(scratch.entries().empty());

    const QString blocked = scratch.put("blocked", "");
    RecoveryStore store(someWork, blocked, std::chrono::milliseconds(1));
    QSignalSpy failed(&store, &RecoveryStore::failed);
    QSignalSpy kept(&store, &RecoveryStore::kept);
    EXPECT_FALSE(store.keepNow());
    EXPECT_FALSE(kept.wait(20));
    QFile::remove(blocked);
    EXPECT_TRUE(kept.wait(patience));
    EXPECT_EQ(failed.size(), 1);
}

} // namespace
} // namespace separatrix::app
