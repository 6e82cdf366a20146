#include "export/export.h"

#include "analysis/calculator.h"
#include "export/boundaries.h"
#include "export/comparison.h"
#include "export/figure_export.h"
#include "export/result_tables.h"
#include "formats/atomic_write.h"

#include <QBuffer>

namespace separatrix::app {

QString SubjectInfo::title() const {
    return QCoreApplication::translate("Export", sourceTitle);
}

std::span<const SubjectInfo> subjectInfos() {
    static const auto infos = std::to_array<SubjectInfo>({
        {Subject::Plot, "plot", QT_TRANSLATE_NOOP("Export", "Plot"), {"png", "svg", "pdf"}, true, true},
        {Subject::Animation,
         "animation",
         QT_TRANSLATE_NOOP("Export", "Search as an animation"),
         {"gif", "png"},
         true,
         true,
         true},
        {Subject::Sweep,
         "sweep",
         QT_TRANSLATE_NOOP("Export", "Sweep of a slider as an animation"),
         {"gif", "png"},
         true,
         true,
         true},
        {Subject::Boundaries,
         "boundaries",
         QT_TRANSLATE_NOOP("Export", "Boundaries as coordinates"),
         {"csv", "geojson"},
         false,
         true},
        {Subject::Equations, "equations", QT_TRANSLATE_NOOP("Export", "Equations"), {"txt", "tex"}},
        {Subject::Steps, "steps", QT_TRANSLATE_NOOP("Export", "Steps of the search"), {"csv"}},
        {Subject::Markers, "markers", QT_TRANSLATE_NOOP("Export", "Classified markers"), {"csv"}},
        {Subject::Comparison, "comparison", QT_TRANSLATE_NOOP("Export", "Comparison table"), {"csv"}},
        {Subject::Weights,
         "weights",
         QT_TRANSLATE_NOOP("Export", "Weight space"),
         {"png", "svg", "pdf"},
         true},
        {Subject::Lesson,
         "lesson",
         QT_TRANSLATE_NOOP("Export", "Lecture as slides"),
         {"pdf", "png", "svg"},
         true},
    });
    return infos;
}

const SubjectInfo& infoOf(Subject subject) {
    return *std::ranges::find(subjectInfos(), subject, &SubjectInfo::id);
}

QString Preset::title() const {
    return QCoreApplication::translate("Export", sourceTitle);
}

FigureSettings Preset::appliedTo(FigureSettings settings) const {
    std::tie(settings.scheme, settings.size, settings.scale, settings.unit, settings.legend) =
        std::tie(scheme, size, scale, unit, legend);
    return settings;
}

std::span<const Preset> presets() {
    static constexpr auto list = std::to_array<Preset>({
        {"slide", QT_TRANSLATE_NOOP("Export", "Slide"), ColourScheme::Light, {1280, 720}, 1},
        {"dark", QT_TRANSLATE_NOOP("Export", "Dark slide"), ColourScheme::Dark, {1280, 720}, 1},
        {"paper", QT_TRANSLATE_NOOP("Export", "Paper, in greyscale"), ColourScheme::Greyscale, {680, 440}, 3},
        {"one-column",
         QT_TRANSLATE_NOOP("Export", "One column, 85 mm"),
         ColourScheme::Light,
         {85, 65},
         1,
         SizeUnit::Millimetres,
         LegendPlace::Inside},
        {"two-column",
         QT_TRANSLATE_NOOP("Export", "Two columns, 175 mm"),
         ColourScheme::Light,
         {175, 95},
         1,
         SizeUnit::Millimetres},
    });
    return list;
}

Export::Export(ExportSpec spec) : spec_(std::move(spec)) {
    if (spec_.subject != Subject::Weights) {
        spec_.figure.weights.reset();
    } else if (!spec_.figure.weights) {
        spec_.figure.weights = weightWindowOf(requestFor(spec_.contents, {}));
    }
    if (spec_.subject == Subject::Animation) {
        spec_.contents.presentation.layers.insert(Overlay::Search);
        spec_.contents.presentation.layers.erase(Overlay::SideBySide);
        spec_.contents.presentation.step = finalStep;
    }
    if (spec_.subject == Subject::Sweep)
        spec_.contents.presentation.layers.insert(spec_.contents.presentation.chosen);
    // A GIF has no partial transparency, and a slide is a whole page.
    if (spec_.extension == u"gif" || spec_.subject == Subject::Lesson)
        spec_.figure.transparent = false;
    if (spec_.subject == Subject::Lesson)
        slides_.emplace(spec_.work.value_or(spec_.contents), spec_.lesson, spec_.figure.inPixels());
    else if (infoOf(spec_.subject).isPicture)
        figure_.emplace(spec_.contents, spec_.figure, spec_.currentMarker);
}

QStringList Export::write(const QString& path, const Progress& progress) {
    QStringList notes;
    if (figure_) {
        Calculator calculator;
        figure_->analyse(calculator, progress.stop);
        if (spec_.subject == Subject::Animation)
            exportAnimation(path, spec_.extension, *figure_, progress);
        else if (spec_.subject == Subject::Sweep)
            exportSweep(path, spec_.extension, *figure_, calculator, progress);
        else
            exportStill(path, spec_.extension, *figure_, progress);
        notes = figure_->absences();
    } else if (slides_) {
        slides_->write(path, spec_.extension, progress);
    } else {
        writeAtomically(path, [&](QIODevice& out) {
            notes = writeText(out, path, progress);
            progress.reached(1);
        });
    }
    return notes;
}

QImage Export::image(double scale, const std::stop_token& stop) {
    if (slides_)
        return slides_->typicalImage(scale * spec_.figure.unitsPerInch() / pixelsPerInch, stop);
    figure_->analyse(stop);
    return figure_->image(scale);
}

QString Export::text(qint64 limit, const std::stop_token& stop) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto stopWhenFull = [&](double) {
        if (buffer.size() > limit)
            throw Cancelled();
    };
    try {
        writeText(buffer, infoOf(spec_.subject).title(), {stopWhenFull, stop});
    } catch (const Cancelled&) {
        if (stop.stop_requested())
            throw;
    }
    return QString::fromUtf8(buffer.data().left(limit));
}

QStringList Export::writeText(QIODevice& out, const QString& path, const Progress& progress) const {
    const Contents& contents = spec_.contents;
    if (spec_.subject == Subject::Comparison || spec_.subject == Subject::Equations) {
        const bool table = spec_.subject == Subject::Comparison;
        Request request = requestFor(contents, table ? comparisonNeeds(contents) : equationNeeds(contents));
        request.seed = spec_.seed;
        for (const Method method : table ? std::span<const Method>(allMethods) : std::span<const Method>())
            request.needs.insert(MethodNeed{method, Aspect::CrossValidation});
        const Analysis analysis = Calculator().analyse(request, progress.stop);
        if (const std::optional<Absence> incomplete = analysis.data.incomplete())
            throw FileError(path, Wording::reason(*incomplete));
        if (table)
            writeTextTable(out, comparisonTable(analysis));
        else
            writeBytes(out,
                       equationList(analysis, spec_.extension == u"tex" ? Notation::Latex : Notation::Text)
                           .toUtf8());
        return {};
    }
    if (spec_.subject == Subject::Steps) {
        writeStepTable(out, existing(analyse(contents, {Product::Search}, progress.stop).search, path),
                       progress);
        return {};
    }
    if (spec_.subject == Subject::Markers) {
        if (contents.setup.markers.empty())
            throw FileError(path, tr("There are no markers to classify."));
        const Outcome<Classified> classified = classifyQueries(
            contents, answeringMethod(contents.presentation), spanOf(contents.setup.markers), progress.stop);
        writeClassified(out, existing(classified, path), contents.setup.names, progress);
        return {};
    }
    const Boundaries boundaries = boundariesOf(contents, progress.stop);
    (spec_.extension == u"csv" ? writeBoundariesCsv : writeBoundariesGeoJson)(out, boundaries);
    QStringList notes = boundaries.notes;
    if (boundaries.parts.empty())
        notes << tr("It holds no geometry. Choose other layers.");
    return notes;
}

} // namespace separatrix::app
