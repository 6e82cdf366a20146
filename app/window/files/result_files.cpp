#include "window/files/result_files.h"

#include "export/figure_export.h"
#include "export/result_tables.h"
#include "formats/atomic_write.h"
#include "language/wording.h"
#include "window/files/reading.h"
#include "window/widgets/task.h"

namespace separatrix::app {

bool ResultFiles::exportFile(const ExportSpec& spec, QWidget* parent) {
    const QString name = spec.subject == Subject::Plot
                             ? chooser_.baseName()
                             : chooser_.baseName() + '-' + infoOf(spec.subject).name;
    const std::optional<QString> path =
        chooser_.askSavePath(parent, tr("Export"), name,
                             {QStringLiteral("%1 (*.%2)").arg(spec.extension.toUpper(), spec.extension)});
    if (!path)
        return false;
    if (QFileInfo::exists(*path) && QFileInfo(*path) == QFileInfo(document_.origin().path)) {
        showError(parent, tr("That is the file that your points came from. Choose another name."));
        return false;
    }
    // The dialog knows nothing of the numbered names.
    const bool slides = spec.subject == Subject::Lesson;
    if (slides ? spec.extension != u"pdf" : infoOf(spec.subject).hasFrames && spec.extension == u"png") {
        const QStringList frames = slides ? Slides::numberedPathsOf(*path) : framePaths(*path);
        const auto old =
            std::ranges::find_if(frames, [](const QString& frame) { return QFile::exists(frame); });
        if (old != frames.end() &&
            !ask(parent, tr("%1 already exists.").arg(QFileInfo(*old).fileName()),
                 tr("The new numbered files replace all the old ones."), {tr("Overwrite")}))
            return false;
    }
    Export job(spec);
    QStringList notes;
    if (!runTask(parent, tr("Exporting…"),
                 [&](const Progress& progress) { notes = job.write(*path, progress); }))
        return false;
    const QString done = tr("Exported %1.").arg(QFileInfo(*path).fileName());
    notices_().dismiss("exported");
    if (notes.empty())
        notices_().confirm(done);
    else
        notices_().post("exported", done + '\n' + notes.join('\n'));
    return true;
}

void ResultFiles::classifyFile() {
    const std::optional<QString> source = chooser_.askOpenPath(&window_, tr("Classify a file of points"));
    if (!source)
        return;
    const Contents contents = document_.shown();
    std::optional<Queries> read =
        Reading(window_, *source).queries(contents.setup.names, document_.origin().layout);
    if (!read)
        return;
    const auto queries = std::make_shared<Queries>(std::move(*read));
    Outcome<Classified> classified;
    if (!runTask(&window_, tr("Classifying…"), [&](const Progress& progress) {
            classified = classifyQueries(contents, answeringMethod(contents.presentation), queries->rows,
                                         progress.stop);
            existing(classified, *source);
        }))
        return;
    chooser_.protect(*source);

    QList<Point> markers;
    std::map<Verdict, qint64> counts;
    for (std::size_t i = 0; i < queries->rows.size(); ++i) {
        if (isComplete(queries->rows[i])) {
            markers.append(queries->rows[i]);
            ++counts[classified->verdicts[i]];
        }
    }
    QStringList lines{tr("Classified %Ln point(s).", nullptr, static_cast<int>(markers.size()))};
    for (const auto& [verdict, count] : counts)
        lines.insert(1, Wording::verdict(verdict, contents.setup.names) + ": " + QLocale().toString(count));
    if (contents.setup.markers.size() + markers.size() <= maxMarkers) {
        document_.edit(tr("Classify a file of points"),
                       [&](Draft& draft) { draft.setup.markers += markers; });
        document_.showLayer(Overlay::MarkerClasses, true);
    } else {
        lines.append(tr("They are too many to show as markers."));
    }
    const auto saveClasses = [this, queries, classified, names = contents.setup.names,
                              name = QFileInfo(*source).completeBaseName()] {
        if (const std::optional<QString> path =
                chooser_.askSavePath(&window_, tr("Save the classes"), name + "-classified", {"CSV (*.csv)"}))
            runTask(&window_, tr("Saving…"), [&](const Progress& progress) {
                writeAtomically(*path,
                                [&](QIODevice& out) { writeClassified(out, *classified, names, progress); });
            });
    };
    notices_().post("file", (lines + queries->notes).join('\n'), {{tr("Save as CSV…"), saveClasses}});
}

} // namespace separatrix::app
