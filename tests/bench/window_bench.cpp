// Usage: window_bench gestures POINTS...   times each event of each gesture, with every layer on
//        window_bench read POINTS...       times the reader alone
//        window_bench features COUNT...    times each feature on each shape and size
// Each result is a line of tab-separated fields, with times in seconds.

#include "driver.h"
#include "formats/reader.h"
#include "sets.h"
#include "window/panels/compare_pane.h"
#include "window/widgets/task.h"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

namespace separatrix::app {
namespace {

double secondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

void showEveryLayer(const Driver& driver) {
    for (const LayerId layer : allLayers())
        driver.document().showLayer(layer, true);
    driver.session().playback.goTo(finalStep);
    driver.settle();
}

/// Prints the time from each event to the next painted frame, which must be a current one if `inFull`.
void timeEvents(const Driver& driver, const QString& name, bool inFull,
                const std::function<void(int)>& send) {
    constexpr int events = 200;
    std::cout << name.toStdString();
    for (int i = 0; i < events; ++i) {
        QElapsedTimer clock;
        std::optional<double> seconds;
        const QObject scope;
        QObject::connect(&driver.session().analysis, &LiveAnalysis::updated, &scope, [&] {
            if (seconds || (inFull && !driver.plot().isSettled()))
                return;
            // The frame is done when the panels are laid out and the window is flushed.
            for (const QEvent::Type due : {QEvent::LayoutRequest, QEvent::UpdateRequest})
                QCoreApplication::sendPostedEvents(nullptr, due);
            seconds = secondsOf(clock);
        });
        clock.start();
        send(i);
        Driver::waitUntil([&] { return seconds.has_value(); });
        std::cout << '\t' << *seconds;
    }
    std::cout << '\n';
}

void timeGestures(const QString& path) {
    const Driver driver;
    driver.open(path);
    showEveryLayer(driver);
    const auto named = [&](const char* gesture) {
        return QStringLiteral("%1\t%2").arg(gesture).arg(driver.document().points().size());
    };
    const auto dragAround = [&](const char* gesture, bool inFull, Qt::MouseButton button) {
        const QPoint start = driver.pixelOf(driver.document().points().front().at);
        const auto along = [&](int i) { return start + QPoint(i % 40 + 5, i % 7 * 6); };
        driver.press(start, button);
        timeEvents(driver, named(gesture), inFull, [&](int i) { driver.moveTo(along(i)); });
        driver.release(start, button);
        driver.settle();
    };
    if (driver.document().points().size() <= 100'000)
        dragAround("current drag", true, Qt::LeftButton);
    dragAround("drag", false, Qt::LeftButton);
    dragAround("pan", false, Qt::MiddleButton);
    driver.choose("fit");
    const QPoint middle = driver.pixelOf(driver.plot().mapping().view().centre());
    timeEvents(driver, named("zoom"), false, [&](int i) { driver.wheel(middle, i % 10 < 5 ? 1 : -1); });
    driver.choose("tool8");
    dragAround("brush", false, Qt::LeftButton);
}

void timeReading(const QString& path) {
    QElapsedTimer clock;
    clock.start();
    const Opened opened = std::get<Opened>(readPoints(Input::file(path)));
    std::cout << secondsOf(clock) << '\n';
}

/// Prints how long a feature takes, and the longest that the window went without taking events meanwhile.
void timeFeature(const Driver& driver, const std::string& name, const std::function<void()>& use) {
    double longestPause = 0;
    QElapsedTimer sinceBeat;
    QTimer heartbeat;
    const auto beat = [&] {
        longestPause = std::max(longestPause, secondsOf(sinceBeat));
        sinceBeat.start();
    };
    QObject::connect(&heartbeat, &QTimer::timeout, beat);
    heartbeat.start(1);
    QElapsedTimer clock;
    clock.start();
    sinceBeat.start();
    use();
    driver.settle();
    beat();
    std::cout << name << '\t' << secondsOf(clock) << '\t' << longestPause << '\n' << std::flush;
}

void timeFeatures(const Sandbox& sandbox, test::Cloud cloud, std::size_t count) {
    const Driver driver;
    Document& document = driver.document();
    const auto time = [&](const std::string& feature, const std::function<void()>& use) {
        timeFeature(driver, feature + '\t' + std::to_string(count) + '\t' + std::string(test::nameOf(cloud)),
                    use);
    };
    const test::Points points = test::cloudOf(cloud, count);
    const Contents contents = contentsOf(PointList(points.begin(), points.end()));
    for (const std::string extension : {"libsvm", "tab", "csv", "separatrix"}) {
        const QString path = sandbox.path("points.") + extension.c_str();
        time("save ." + extension, [&] {
            runTask(&driver.window(), {},
                    [&](const Progress& progress) { saveContents(path, contents, progress); });
        });
        time("open ." + extension, [&] { driver.open(path); });
    }
    for (const auto& [search, action] : {std::pair("slope", "search1"),
                                         {"turn", "search2"},
                                         {"slope and intercept", "search3"},
                                         {"perceptron", "search4"}})
        time(std::string("search: ") + search, [&, action = action] {
            driver.choose(action);
            driver.choose("toEnd");
        });
    driver.choose("search0");
    time("every layer", [&] { showEveryLayer(driver); });
    driver.choose("enterStage5");

    time("weight space", [&] {
        driver.choose("weightsPane");
        Driver::waitUntil([&] { return driver.find<WeightView>().isSettled(); });
        driver.choose("weightsPane");
    });
    time("comparison table", [&] {
        driver.choose("comparePane");
        Driver::waitUntil([&] { return driver.find<ComparePane>().isSettled(); });
        driver.choose("comparePane");
    });
    time("point table", [&] { driver.choose("pointsPane"); });
    driver.choose("tool5");
    time("lasso, with the table open", [&] {
        const Rect frame = document.setup().frame;
        QList<Point> loop;
        for (int i = 0; i < 100; ++i)
            loop.append(frame.centre() + Point{frame.width() * (0.4 * std::cos(i / 16.0) - 0.3),
                                               frame.height() * 0.49 * std::sin(i / 16.0)} *
                                             0.7);
        driver.drag(loop, Qt::LeftButton, Qt::ShiftModifier);
    });
    time("delete and undo", [&] {
        driver.choose("delete");
        driver.choose("undo");
    });
    time("select all and nudge", [&] {
        driver.choose("selectAll");
        driver.window().workspace().pressArrow({1, 0});
    });
    time("autosave", [&] {
        RecoveryStore store([&] { return UnsavedWork{document.work()}; }, sandbox.path("recovery"), {});
        bool kept = false;
        QObject::connect(&store, &RecoveryStore::kept, [&] { kept = true; });
        store.noteEdit();
        Driver::waitUntil([&] { return kept; });
    });
    for (const auto& [subject, extension] : {std::pair(Subject::Plot, "png"),
                                             {Subject::Plot, "svg"},
                                             {Subject::Plot, "pdf"},
                                             {Subject::Animation, "gif"},
                                             {Subject::Boundaries, "geojson"},
                                             {Subject::Weights, "png"},
                                             {Subject::Lesson, "pdf"}})
        time(std::string("export ") + infoOf(subject).name + " ." + extension,
             [&, subject = subject, extension = extension] {
                 Export job({subject, extension, document.shown()});
                 runTask(&driver.window(), {}, [&](const Progress& progress) {
                     job.write(sandbox.path("export.") + extension, progress);
                 });
             });
}

} // namespace
} // namespace separatrix::app

int main(int argc, char** argv) try {
    using namespace separatrix;
    const app::Sandbox sandbox;
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    for (const QString& argument : QApplication::arguments().mid(2)) {
        if (mode == u"gestures")
            app::timeGestures(argument);
        else if (mode == u"read")
            app::timeReading(argument);
        else
            for (const test::Cloud cloud : test::allClouds)
                app::timeFeatures(sandbox, cloud, argument.toULongLong());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
