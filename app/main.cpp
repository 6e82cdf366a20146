#include "cli/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral("separatrix"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SEPARATRIX_VERSION));
    return separatrix::app::runCommandLine(argc, argv);
}
