#include "cli/command.h"

#include "cli/export_options.h"
#include "cli/figure_options.h"
#include "cli/test_options.h"
#include "language/language.h"

#include <QApplication>
#include <QLoggingCategory>

namespace separatrix::app {
namespace {

std::unique_ptr<QCoreApplication> exportApplication(const QCommandLineParser& parser, int& argc,
                                                    char** argv) {
    if (!subjectOption(parser).isPicture)
        return coreApplication(parser, argc, argv);
    // The same picture with any display, or none.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt must not take --title for its own.
    argc = 1;
    // With no desktop session Qt warns of a missing runtime folder, which a picture does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

void runExport(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    const QString& path = arguments[1];
    if (isSameFile(path, arguments[0]))
        throw UsageError{"OUT is the file of points itself. Choose another name."};
    ExportSpec spec = exportSpecOf(parser);
    installLanguage(languageOption(parser));
    printNotes(path, Export(std::move(spec)).write(path));
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .summary = "Write the plot, the search or the boundaries to a file.",
        .arguments = {{"OUT", QString("Its extension picks the kind: %1.").arg(extensionList())}},
        .options =
            QList<QCommandLineOption>{
                {"what",
                 QString("What to write, where the extension allows several: %1.")
                     .arg(nameList(subjectInfos())),
                 "NAME"},
                {"lesson",
                 QString("With --what lesson, a built-in one in place of the document's own pages: %1.")
                     .arg(nameList(lessons())),
                 "NAME"},
                {"layers",
                 QString("The layers to write, or none, from: %1.").arg(layerNameList(everyLayer())),
                 "A,B,..."},
                {"method", "The method that colours the plane, answers the markers and is swept.", "NAME"},
                {"view", "The part of the plane to show.", "X0,X1,Y0,Y1"},
                {"stretch", "Fill the plot, even where the axes would have equal scales."},
                {"search", "The search: slope, turn, slope-intercept or perceptron.", "NAME"},
                {"step", "The size of the search's step.", "S"},
                {"at", "The step to show: its number from 1, green, brown or last.", "STEP"},
                {"compare", "The two methods of the disagreement layer.", "A,B"},
                {"seed", "The seed of the cross-validation and of --hold-out.", "N"},
                {"language", "The language of the words in a picture: en or ru.", "CODE"}} +
            figureOptions() + testOptions(),
        .run = runExport,
        .makeApplication = exportApplication};
}

} // namespace separatrix::app
