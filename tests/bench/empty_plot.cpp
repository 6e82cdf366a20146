// The peer for the time and memory that starting takes.

#include <qcustomplot.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCustomPlot plot;
    plot.resize(1280, 720);
    plot.show();
    return QApplication::exec();
}
