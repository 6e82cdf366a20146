#include "window/application.h"

#include "window/main_window.h"

#include <QApplication>

namespace separatrix::app {

int runWindow(int& argc, char** argv) {
    QApplication::setDesktopFileName("separatrix");
    const QApplication application(argc, argv);
    MainWindow window;
    window.show();
    if (const QString source = QApplication::arguments().value(1); !source.isEmpty())
        QTimer::singleShot(0, &window, [&window, source] { window.files().open(source); });
    return QApplication::exec();
}

} // namespace separatrix::app
