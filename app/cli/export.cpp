#include "cli/point_options.h"
#include "formats/atomic_write.h"
#include "formats/boundaries.h"

#include <QFileInfo>

namespace separatrix::app {
namespace {

QString layerNameList(const LayerSet& layers) {
    QStringList names;
    for (const LayerId layer : layers)
        names << infoOf(layer).name;
    return names.join(u", ");
}

/// Nothing without --layers. Throws UsageError for a layer that is not `offered`.
std::optional<LayerSet> layersOption(const QCommandLineParser& parser, const LayerSet& offered) {
    if (!parser.isSet("layers"))
        return std::nullopt;
    LayerSet layers;
    for (const QString& name : parser.value("layers").split(u',')) {
        const auto layer = layerNamed(name.trimmed());
        if (!layer || !offered.contains(*layer))
            throw UsageError{QString("This kind of file has no layer \"%1\". Its layers are: %2.")
                                 .arg(name, layerNameList(offered))};
        layers.insert(*layer);
    }
    return layers;
}

template <void (*Write)(QIODevice&, const Boundaries&)>
void exportBoundaries(const QCommandLineParser& parser, const QString& path) {
    std::optional<LayerSet> layers = layersOption(parser, boundaryLayers());
    const Opened opened = loadPoints(parser);
    const Contents& contents = opened.contents;
    if (!layers)
        layers = isSavedDocument(parser, opened) ? contents.presentation.layers : defaultBoundaryLayers();
    Study study = completeStudyOf(parser, contents);
    const Boundaries boundaries = boundariesOf(study, contents.setup, *layers);
    writeAtomically(path, [&](QIODevice& out) { Write(out, boundaries); });
    printNotes(path, boundaries.notes);
    if (boundaries.parts.empty())
        printNotes(path, {"It holds no geometry. Choose other --layers."});
}

struct ExportKind {
    const char* extension;
    void (*write)(const QCommandLineParser&, const QString& path);
};

constexpr auto exportKinds = std::to_array<ExportKind>({
    {"geojson", exportBoundaries<writeBoundariesGeoJson>},
    {"csv", exportBoundaries<writeBoundariesCsv>},
});

QString exportExtensionList() {
    QStringList extensions;
    for (const ExportKind& kind : exportKinds)
        extensions << QString(".") + kind.extension;
    return extensions.join(u", ");
}

void runExport(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    const QFileInfo out(arguments[1]);
    const auto* const kind = std::ranges::find_if(
        exportKinds, [&](const ExportKind& known) { return out.suffix().toLower() == known.extension; });
    if (kind == exportKinds.end())
        throw UsageError{QString("OUT must end in one of %1.").arg(exportExtensionList())};
    if (out.exists() && out == QFileInfo(arguments[0]))
        throw UsageError{"OUT is the file of points itself. Choose another name."};
    kind->write(parser, arguments[1]);
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .summary = "Write the boundaries to a file.",
        .arguments = {{"OUT", QString("Its extension picks the kind: %1.").arg(exportExtensionList())}},
        .options = {{"layers", QString("The layers to write, from: %1.").arg(layerNameList(boundaryLayers())),
                     "A,B,..."}},
        .run = runExport};
}

} // namespace separatrix::app
