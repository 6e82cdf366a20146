#include "window/application.h"

#include "window/files/sudden_end.h"
#include "window/main_window.h"

#include <QApplication>
#include <QScreen>

namespace separatrix::app {

int runWindow(int& argc, char** argv) {
#ifdef Q_OS_LINUX
    // Qt would abort, with advice to reinstall the program.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty) &&
        argc <= 2) {
        std::fputs(
            "separatrix: There is no display for the window. The commands need none: see separatrix --help\n",
            stderr);
        return 1;
    }
#endif
    QApplication::setDesktopFileName("separatrix");
    const QApplication application(argc, argv);
    MainWindow window;
    const SuddenEndWatch watch([&window] { window.autosave().keepNow(); });
    // The title bar and borders come on top of the window's size.
    const QSize room = window.screen()->availableSize() - QSize(8, 40);
    if (window.size().boundedTo(room) == window.size())
        window.show();
    else
        window.showMaximized();
    if (const QString source = QApplication::arguments().value(1); !source.isEmpty())
        QTimer::singleShot(0, &window, [&window, source] { window.files().open(source); });
    return QApplication::exec();
}

} // namespace separatrix::app
