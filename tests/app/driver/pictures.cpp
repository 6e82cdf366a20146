// Usage: manual_pictures FOLDER
// Takes the manual's screenshots by working the real window.

#include "driver.h"

#include "window/panels/method_panel.h"

#include <QApplication>

#include <iostream>

namespace separatrix::app {
namespace {

void save(const Driver& driver, const QString& path) {
    driver.settle();
    if (!driver.window().grab().save(path))
        throw std::runtime_error("Cannot write " + path.toStdString());
}

void takeBugPictures(const QDir& folder) {
    const Driver driver;
    const auto take = [&](const QString& name) { save(driver, folder.filePath(name)); };
    driver.window().workspace().notices().dismiss("lesson");
    driver.click("stage4");
    driver.choose("show-separating-points");
    driver.choose("show-search");
    driver.choose("toEnd");
    driver.click(Point{40, 70});
    driver.moveTo({});
    take("window.png");

    driver.key(Qt::Key_Escape);
    driver.choose("enterStage1");
    driver.choose("toEnd");
    driver.choose("weightsPane");
    const WeightView& weights = driver.find<WeightView>();
    Driver::waitUntil([&] { return weights.isSettled(); });
    driver.press(driver.pixelOf(weights, {3.2, -30}));
    driver.release(driver.pixelOf(weights, {3.2, -30}));
    driver.moveTo({});
    Driver::waitUntil([&] { return weights.isSettled(); });
    take("weight-space.png");

    driver.choose("weightsPane");
    driver.window().lecture().start(&lessons().front(), 4);
    take("lesson.png");
}

void takeOverlapPictures(const QDir& folder) {
    const Driver driver;
    driver.window().workspace().notices().dismiss("lesson");
    driver.choose("iris");
    driver.click("stage2");
    driver.click("search");
    driver.click("fewest-errors");
    driver.moveTo({});
    save(driver, folder.filePath("iris.png"));

    driver.click("fewest-errors");
    driver.choose("moons");
    for (const char* control : {"methodsTab", "row-neighbours", "methods-error-curve"})
        driver.click(control);
    Driver::waitUntil([&] { return driver.find<MethodPanel>().isSettled(); });
    driver.moveTo({});
    save(driver, folder.filePath("methods.png"));
}

} // namespace
} // namespace separatrix::app

int main(int argc, char** argv) try {
    const separatrix::app::Sandbox sandbox;
    const QApplication application(argc, argv);
    separatrix::app::takeBugPictures(QApplication::arguments().value(1));
    separatrix::app::takeOverlapPictures(QApplication::arguments().value(1));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
