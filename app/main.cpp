#include "cli/command_line.h"
#include "window/application.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
#ifdef Q_OS_UNIX
    // A closed pipe or a limit on file size is then a failed write, with a message, and not a sudden end.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setApplicationName(QStringLiteral("separatrix"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SEPARATRIX_VERSION));
    using namespace separatrix::app;
    const QStringList arguments = argumentsOf(argc, argv);
    return isCommandLine(arguments) ? runCommandLine(arguments, argc, argv) : runWindow(argc, argv);
}
