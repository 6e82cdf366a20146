#include <QProcess>
#include <QRegularExpression>

#include <gtest/gtest.h>

#include <poll.h>
#include <pty.h>
#include <unistd.h>

namespace separatrix::app {
namespace {

/// What the terminal has been sent, up to and including `ending`; less if that does not come.
QString readUntil(int terminal, const QString& ending) {
    QString text;
    pollfd waiting{terminal, POLLIN, 0};
    // The end of another child interrupts the wait.
    const auto isReady = [&] { return TEMP_FAILURE_RETRY(poll(&waiting, 1, 60'000)) > 0; };
    for (char next = 0; !text.endsWith(ending) && isReady() && read(terminal, &next, 1) == 1;)
        text += QLatin1Char(next);
    return text;
}

// Each command lasts for as long as its input is held open, so nothing here depends on speed.
TEST(TerminalProgress, CountsOnATerminalAndLeavesNoTrace) {
    int terminal = -1;
    int screen = -1;
    ASSERT_EQ(openpty(&terminal, &screen, nullptr, nullptr, nullptr), 0);
    QProcess piped;
    QProcess watched;
    watched.setChildProcessModifier([screen] {
        dup2(screen, STDOUT_FILENO);
        dup2(screen, STDERR_FILENO);
    });
    for (QProcess* process : {&piped, &watched}) {
        process->start(SEPARATRIX_PROGRAM, {"analyze", "-"});
        ASSERT_TRUE(process->waitForStarted());
    }
    EXPECT_EQ(readUntil(terminal, "2 s").toStdString(),
              "\rseparatrix: analyze is working, 1 s\rseparatrix: analyze is working, 2 s");

    for (QProcess* process : {&piped, &watched}) {
        process->write("0,0,a\n1,1,b\n");
        process->closeWriteChannel();
        ASSERT_TRUE(process->waitForBytesWritten());
    }
    const QString beforeResults = readUntil(terminal, "{");
    EXPECT_TRUE(beforeResults.contains(QRegularExpression("\r {35,}\r\\{$"))) << beforeResults.toStdString();
    ASSERT_TRUE(piped.waitForFinished(120'000));
    EXPECT_EQ(piped.exitCode(), 0);
    EXPECT_EQ(piped.readAllStandardError().toStdString(), "");
    watched.kill();
    watched.waitForFinished();
    close(screen);
    close(terminal);
}

} // namespace
} // namespace separatrix::app
