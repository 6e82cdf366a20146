// Usage: window_bench drags POINTS...      times each event of a drag, until its layers are current
//        window_bench gestures POINTS...   times each event of each gesture, until the next frame
//        window_bench sliders POINTS...    times each step of each method's sliders, until it is on show
//        window_bench read POINTS...       times the reader alone
//        window_bench features COUNT...    times each feature on each shape and size
// Each result is a line of tab-separated fields, with times in seconds.

#include "driver.h"
#include "formats/reader.h"
#include "shapes.h"
#include "window/dialogs/hold_out_dialog.h"
#include "window/panels/compare_pane.h"
#include "window/panels/method_panel.h"
#include "window/widgets/task.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <iostream>

namespace separatrix::app {
namespace {

double secondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// Those of the story's five stages and of the plain lines. The methods of a first course are timed apart.
LayerSet storyLayers() {
    using enum Overlay;
    LayerSet layers{Search,       Region,      ErrorBands,    Fan,          OwnLine, Grid,
                    ClassColours, RefinedArea, MarkerClasses, Disagreement, Margins, Inset};
    layers.insert({Method::EqualMargins, Method::MeanDistance});
    layers.insert(singleLineMethods.begin(), singleLineMethods.end());
    return layers;
}

void show(const Driver& driver, const LayerSet& layers) {
    driver.document().present([&](Presentation& presentation) {
        presentation.layers = layers;
        presentation.step = finalStep;
    });
    driver.settle();
}

/// The markers stand in a row across the middle of the points, so that some are near any boundary.
void openWithMarkers(const Driver& driver, const QString& path) {
    constexpr int markers = 10;
    driver.open(path);
    driver.document().edit({}, [](Draft& draft) {
        const Rect bounds = *boundsOf(spanOf(draft.points));
        for (int i = 0; i < markers; ++i)
            draft.addMarker({bounds.x0 + bounds.width() * (i + 0.5) / markers, bounds.centre().y});
    });
    driver.document().setCurrentMarker(markers / 2);
    driver.settle();
}

/// Prints the time from each event to the next painted frame, which must be a current one if `inFull`.
void timeEvents(const Driver& driver, const std::string& name, bool inFull,
                const std::function<void(int)>& send) {
    // Slow events get fewer turns, but enough for a slider's whole range.
    constexpr int mostEvents = 200;
    constexpr int fewestEvents = 25;
    const QDeadlineTimer enough(std::chrono::milliseconds(1500));
    std::cout << name;
    for (int i = 0; i < (enough.hasExpired() ? fewestEvents : mostEvents); ++i) {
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

/// From the first point, which the left button picks up.
void timeStroke(const Driver& driver, const std::string& name, bool inFull, Qt::MouseButton button) {
    const QPoint start = driver.pixelOf(driver.document().points().front().at);
    driver.press(start, button);
    timeEvents(driver, name, inFull, [&](int i) { driver.moveTo(start + QPoint(i % 40 + 5, i % 7 * 6)); });
    driver.release(start, button);
}

void timeDrag(const Driver& driver, const std::string& name, bool inFull) {
    const PointList before = driver.document().points();
    timeStroke(driver, name, inFull, Qt::LeftButton);
    if (driver.document().points() == before)
        throw std::runtime_error("The drag moved no point");
}

void timeDrags(const QString& path) {
    const Driver driver;
    openWithMarkers(driver, path);
    show(driver, {Overlay::Search, Overlay::ErrorBands});
    timeDrag(driver, "the search and the error bands", true);
    driver.choose("undo");
    show(driver, storyLayers());
    timeDrag(driver, "every layer of the story", true);
}

void timeGestures(const QString& path) {
    const Driver driver;
    openWithMarkers(driver, path);
    show(driver, storyLayers());
    timeDrag(driver, "drag", false);
    driver.settle();
    timeStroke(driver, "pan", false, Qt::MiddleButton);
    driver.choose("fit");
    const QPoint middle = driver.pixelOf(driver.plot().mapping().view().centre());
    timeEvents(driver, "zoom", false, [&](int i) { driver.wheel(middle, i % 10 < 5 ? 1 : -1); });
    driver.choose("fit");
    driver.choose("tool8");
    timeStroke(driver, "brush", false, Qt::LeftButton);
}

void timeSliders(const QString& path) {
    const Driver driver;
    openWithMarkers(driver, path);
    driver.choose("methodList");
    Document& document = driver.document();
    for (const Method method : allMethods) {
        for (const Parameter& parameter : infoOf(method).parameters) {
            const std::vector<double> values = parameter.sweepFor(Dataset(spanOf(document.points())));
            const auto slideTo = [&](double value) {
                document.present([&](Presentation& presentation) {
                    presentation.chosen = method;
                    presentation.parameters = {};
                    presentation.parameters.set(method, parameter.name, value);
                });
            };
            slideTo(values.back());
            show(driver, {method, Overlay::ClassColours, Overlay::MarkerClasses});
            Driver::waitUntil([&] { return driver.find<MethodPanel>().isSettled(); });
            timeEvents(driver, std::string(nameOf(method)) + ": " + std::string(parameter.name), true,
                       [&](int i) { slideTo(values[static_cast<std::size_t>(i) % values.size()]); });
        }
    }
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

void timeFeatures(const Sandbox& sandbox, const test::BenchShape& shape, std::size_t count) {
    const Driver driver;
    Document& document = driver.document();
    const auto time = [&](const std::string& feature, const std::function<void()>& use) {
        timeFeature(driver, feature + '\t' + std::to_string(count) + '\t' + shape.name, use);
    };
    const test::Points points = shape.make(count);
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
    time("every layer of the story", [&] { show(driver, storyLayers()); });
    driver.choose("enterStage5");

    time("hold out 30%", [&] {
        HoldOutDialog dialog(document, &driver.window());
        dialog.accept();
    });
    time("list of methods", [&] {
        driver.choose("methodList");
        Driver::waitUntil([&] { return driver.find<MethodPanel>().isSettled(); });
        driver.click("storyTab");
    });
    driver.choose("choose-tree");
    time("overfitting curve of the tree", [&] { show(driver, {Method::Tree, Overlay::ErrorCurve}); });
    time("wobble of the tree", [&] { show(driver, {Method::Tree, Overlay::Wobble}); });
    time("logistic, QDA and tree side by side", [&] {
        show(driver, {Method::Logistic, Method::Qda, Method::Tree, Overlay::SideBySide});
    });
    driver.choose("undo");
    driver.choose("enterStage5");
    time("turn ten pages of a lesson", [&] {
        driver.choose("startLesson");
        for (int page = 0; page < 10; ++page) {
            driver.window().lecture().turn(1);
            driver.settle();
        }
        driver.choose("endLecture");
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

/// Each pane opens on points that have just been opened, so that nothing is known about them yet.
void timePanes(const Sandbox& sandbox, const test::BenchShape& shape, std::size_t count) {
    const Driver driver;
    const test::Points points = shape.make(count);
    const QString path = sandbox.path("panes.csv");
    saveContents(path, contentsOf(PointList(points.begin(), points.end())), {});
    const auto time = [&](const std::string& feature, const QString& pane,
                          const std::function<bool()>& isDone) {
        driver.open(path);
        driver.choose("enterStage5");
        timeFeature(driver, feature + '\t' + std::to_string(count) + '\t' + shape.name, [&] {
            driver.choose(pane);
            Driver::waitUntil(isDone);
        });
        driver.choose(pane);
    };
    time("weight space", "weightsPane", [&] { return driver.find<WeightView>().isSettled(); });
    time("comparison table, the quick rows", "comparePane",
         [&] { return driver.find<ComparePane>().quickRowsAreFilled(); });
    time("comparison table, every row", "comparePane",
         [&] { return driver.find<ComparePane>().isSettled(); });
}

void timeFeaturesOnShapes(const Sandbox& sandbox, std::size_t count) {
    std::vector<test::BenchShape> shapes = test::benchShapes();
    for (const test::BenchShape& shape : shapes)
        timePanes(sandbox, shape, count);
    // At the largest size all of them would take minutes, and core_bench has the others.
    if (count > 100'000)
        shapes.resize(2);
    for (const test::BenchShape& shape : shapes)
        timeFeatures(sandbox, shape, count);
}

} // namespace
} // namespace separatrix::app

int main(int argc, char** argv) try {
    using namespace separatrix;
    const app::Sandbox sandbox;
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    for (const QString& argument : QApplication::arguments().mid(2)) {
        if (mode == u"drags")
            app::timeDrags(argument);
        else if (mode == u"gestures")
            app::timeGestures(argument);
        else if (mode == u"sliders")
            app::timeSliders(argument);
        else if (mode == u"read")
            app::timeReading(argument);
        else
            app::timeFeaturesOnShapes(sandbox, argument.toULongLong());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
