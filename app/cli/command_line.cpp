#include "cli/command_line.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace separatrix::app {

bool isCommandLine(const QStringList& arguments) {
    return arguments.size() > 1 && arguments[1].startsWith("--");
}

int runCommandLine(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    return 0;
}

} // namespace separatrix::app
