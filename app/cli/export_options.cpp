#include "cli/export_options.h"

#include "analysis/calculator.h"
#include "cli/figure_options.h"
#include "cli/method_options.h"
#include "cli/test_options.h"
#include "document/method_styles.h"
#include "document/search_names.h"
#include "export/boundaries.h"
#include "export/figure_export.h"
#include "language/wording.h"

#include <QFileInfo>

namespace separatrix::app {
namespace {

template <class T>
struct Named {
    const char* name;
    T value;
};

std::uint64_t wholeOption(const QCommandLineParser& parser, const QString& option) {
    const std::uint64_t value = parser.value(option).toULongLong();
    if (value == 0)
        throw UsageError{
            QString("--%1 takes a whole number from 1, not \"%2\".").arg(option, parser.value(option))};
    return value;
}

QString extensionOption(const QCommandLineParser& parser) {
    return QFileInfo(parser.positionalArguments()[1]).suffix().toLower();
}

/// Nothing without --layers.
std::optional<LayerSet> layersOption(const QCommandLineParser& parser, const LayerSet& offered) {
    if (!parser.isSet("layers"))
        return std::nullopt;
    LayerSet layers;
    if (parser.value("layers") == u"none")
        return layers;
    for (const QString& name : parser.value("layers").split(u',')) {
        const auto layer = layerNamed(name.trimmed());
        if (!layer || !offered.contains(*layer))
            throw UsageError{QString("This kind of file has no layer \"%1\". Its layers are: %2.")
                                 .arg(name, layerNameList(offered))};
        layers.insert(*layer);
    }
    return layers;
}

LayerSet defaultLayersOf(Subject subject, const Contents& contents) {
    if (subject == Subject::Boundaries)
        return defaultBoundaryLayers();
    if (subject != Subject::Plot)
        return {Overlay::Search};
    const Dataset data = analyse(contents, {}).data;
    return {data.incomplete() || data.separable() ? Overlay::Region : Overlay::ErrorBands,
            Method::MeanDistance, Method::Approximation, Overlay::MarkerClasses};
}

/// Chooses the method that colours the plane, answers the markers and is swept.
void applyMethod(const QCommandLineParser& parser, bool layersAreGiven, Subject subject,
                 Presentation& presentation) {
    if (!parser.isSet("method"))
        return;
    const Method method = methodOption(parser);
    LayerSet& layers = presentation.layers;
    if (!layersAreGiven && subject == Subject::Boundaries)
        layers = {};
    else if (!layersAreGiven)
        layers = {Overlay::ClassColours, Overlay::MarkerClasses};
    if (!layersAreGiven && subject == Subject::Sweep)
        layers.insert(Overlay::ErrorCurve);
    layers.insert(method);
    presentation.setChosen(method);
}

void applyCompare(const QCommandLineParser& parser, Presentation& presentation) {
    if (!parser.isSet("compare"))
        return;
    const QStringList names = parser.value("compare").split(u',');
    for (std::size_t side = 0; side < presentation.compared.size(); ++side) {
        const std::optional<Method> method =
            methodNamed(names.value(static_cast<qsizetype>(side)).toStdString());
        if (!method || names.size() != 2)
            throw UsageError{"--compare takes two methods, such as max-margin,mean-distance."};
        presentation.compared.at(side) = *method;
    }
    presentation.layers.insert(Overlay::Disagreement);
}

void applySearch(const QCommandLineParser& parser, Contents& contents) {
    SearchSettings& settings = contents.setup.search;
    if (parser.isSet("search"))
        settings = {namedOption(parser, "search", namedSearches).kind};
    if (parser.isSet("step")) {
        settings.kind = settings.kind.value_or(SearchKind::Slope);
        settings.step = numbersOf(parser, "step", {1}).front();
    }
    if (!parser.isSet("at") && !parser.isSet("step"))
        return;
    const Outcome<Search> search = analyse(contents, {Product::Search}).search;
    if (!search && search.why() == Absence::BadRange)
        throw UsageError{Wording::reason(search.why())};
    if (!parser.isSet("at"))
        return;
    Presentation& presentation = contents.presentation;
    presentation.layers.insert(Overlay::Search);
    const QString at = parser.value("at");
    if (at != u"green" && at != u"brown")
        presentation.step = at == u"last" ? finalStep : wholeOption(parser, "at") - 1;
    else if (search && search->green())
        presentation.step = at == u"green" ? search->green() : search->brown();
    else
        throw DataError{Wording::reason(search ? Absence::NoZeroErrorStep : search.why())};
}

} // namespace

const SubjectInfo& subjectOption(const QCommandLineParser& parser) {
    const QString extension = extensionOption(parser);
    if (parser.isSet("what")) {
        const auto subjects = subjectInfos();
        const SubjectInfo& named = namedOption(parser, "what", subjects);
        if (!named.extensions.contains(extension))
            throw UsageError{QString("For --what %1, OUT must end in .%2.")
                                 .arg(named.name, named.extensions.join(" or ."))};
        return named;
    }
    for (const SubjectInfo& info : subjectInfos())
        if (info.extensions.contains(extension))
            return info;
    throw UsageError{QString("OUT must end in one of %1.").arg(extensionList())};
}

QLocale::Language languageOption(const QCommandLineParser& parser) {
    static constexpr auto languages =
        std::to_array<Named<QLocale::Language>>({{"en", QLocale::English}, {"ru", QLocale::Russian}});
    return parser.isSet("language") ? namedOption(parser, "language", languages).value : QLocale::English;
}

ExportSpec exportSpecOf(const QCommandLineParser& parser) {
    const SubjectInfo& subject = subjectOption(parser);
    const bool geometry = subject.id == Subject::Boundaries;
    ExportSpec spec{.subject = subject.id, .extension = extensionOption(parser)};
    // A slip in these should not wait for a long read.
    figureSettingsOf(parser, {}, spec.extension);
    namesOf(parser, {});
    if (parser.isSet("lesson")) {
        if (subject.id != Subject::Lesson)
            throw UsageError{"--lesson goes with --what lesson."};
        spec.lesson = &namedOption(parser, "lesson", lessons());
    }
    if (parser.isSet("seed"))
        spec.seed = wholeOption(parser, "seed");
    const std::optional<LayerSet> layers = layersOption(parser, geometry ? boundaryLayers() : everyLayer());

    checkTestOptions(parser);
    Opened opened = loadPoints(parser);
    spec.contents = std::move(opened.contents);
    // Before --names, since a test file has the classes as POINTS names them.
    const bool tested = applyTestOptions(parser, opened.layout, spec.seed, spec.contents);
    if (!subject.isPicture)
        requireBothClasses(parser, spec.contents);
    Presentation& presentation = spec.contents.presentation;
    // The document remembers a figure's size, which may be far too small for a slide.
    const FigureSettings usual = subject.id == Subject::Lesson ? FigureSettings() : presentation.figure;
    spec.figure = FigureOptions::of(figureSettingsOf(parser, usual, spec.extension));
    spec.contents.setup.names = namesOf(parser, spec.contents.setup.names);
    if (!isSavedDocument(parser, opened)) {
        presentation.layers = defaultLayersOf(subject.id, spec.contents);
        presentation.step = finalStep;
    }
    presentation.layers = layers.value_or(presentation.layers);
    if (layers && layers->contains(Overlay::Search) && !presentation.step)
        presentation.step = finalStep;
    if (parser.isSet("view")) {
        const std::vector<double> sides = numbersOf(parser, "view", {4});
        presentation.view = Rect{sides[0], sides[1], sides[2], sides[3]};
        if (!isValidFrame(*presentation.view))
            throw UsageError{"--view takes X0,X1,Y0,Y1 with X0 < X1 and Y0 < Y1, within about ±1e15."};
    }
    presentation.freeScales = presentation.freeScales || parser.isSet("stretch");
    if (layers && !layers->contains(presentation.chosen))
        for (const Method method : methodsIn(*layers))
            if (styleOf(method).group == MethodStyle::Group::Course)
                presentation.setChosen(method);
    applyMethod(parser, layers || isSavedDocument(parser, opened), subject.id, presentation);
    if (tested && !layers)
        presentation.layers.insert(Overlay::TestPoints);
    applyCompare(parser, presentation);
    checkAllowance(parser, spec.contents);
    noteSwamping(spec.contents, methodsIn(presentation.layers));
    applySearch(parser, spec.contents);
    if (subject.id == Subject::Animation && !isSavedDocument(parser, opened) && !presentation.view)
        presentation.withOrigin = searchesFromOrigin(spec.contents);
    return spec;
}

QString extensionList() {
    QStringList extensions;
    for (const SubjectInfo& info : subjectInfos())
        extensions << info.extensions;
    extensions.removeDuplicates();
    return '.' + extensions.join(", .");
}

LayerSet everyLayer() {
    return {allLayers().begin(), allLayers().end()};
}

QString layerNameList(const LayerSet& layers) {
    QStringList names;
    for (const LayerId layer : layers)
        names << layerName(layer);
    return names.join(u", ");
}

} // namespace separatrix::app
