#include "window/files.h"

#include "export/figure_export.h"
#include "formats/atomic_write.h"
#include "formats/result_tables.h"
#include "window/dialogs/column_picker.h"
#include "window/task.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace separatrix::app {
namespace {

QStringList extensionsIn(const QString& filter) {
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    QStringList extensions;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter))
        extensions.append(match.captured(1));
    return extensions;
}

} // namespace

Files::Files(Document& document, Preferences& preferences, QWidget& window, std::function<Notices&()> notices)
    : document_(document), preferences_(preferences), window_(window), notices_(std::move(notices)) {}

bool Files::startNew() {
    if (!mayDiscard())
        return false;
    document_.reset({}, {});
    return true;
}

void Files::chooseAndOpen() {
    if (const std::optional<QString> path = askOpenPath(tr("Open points")))
        open(*path);
}

void Files::openSample(const Sample& sample) {
    // The layers stay, so that one picture can be compared across samples.
    Contents contents = sample.contents();
    const Presentation before = document_.work().presentation;
    contents.presentation.layers = before.layers;
    contents.presentation.stopAtGreen = before.stopAtGreen;
    if (contents.presentation.layers.contains(LayerId::Region))
        contents.presentation.step = finalStep;
    document_.replace(tr("Choose a sample"), std::move(contents), {sample.name}, Document::Saved::Yes);
}

void Files::open(const QString& source) {
    if (const Sample* sample = source.startsWith("sample:") ? sampleNamed(source.section(':', 1)) : nullptr)
        return openSample(*sample);
    std::optional<Opened> opened = read(source);
    if (!opened || !mayDiscard())
        return;
    const QFileInfo file(source);
    Origin origin;
    if (file.isFile()) {
        origin = {file.fileName(), file.absoluteFilePath(), opened->savesBackWhole};
        seen_[origin.path] = file.lastModified();
        if (!origin.overwritable)
            protected_.insert(file.canonicalFilePath());
        preferences_.addRecentFile(origin.path);
    }
    document_.reset(std::move(opened->contents), origin);
    if (!opened->notes.empty())
        notices_().post("file", opened->notes.join('\n'));
}

bool Files::runReading(const QString& source, std::optional<Input>& input,
                       const std::function<void(const Progress&)>& read) {
    while (true) {
        std::optional<QString> doubt;
        const bool ended = runTask(
            &window_, tr("Reading %1…").arg(QFileInfo(source).fileName()), [&](const Progress& progress) {
                if (!input)
                    input = source == u"-" ? Input::standardInput() : Input::file(source);
                try {
                    read(progress);
                } catch (const AmbiguousComma& error) {
                    if (input->decimalMark() != DecimalMark::Unknown)
                        throw;
                    doubt = error.message();
                }
            });
        if (!ended || !doubt)
            return ended;
        const auto answer = ask(&window_, tr("What does the comma mean?"), *doubt,
                                {tr("A decimal mark"), tr("It separates thousands")});
        if (!answer)
            return false;
        input->setDecimalMark(answer == 0 ? DecimalMark::Comma : DecimalMark::Point);
    }
}

std::optional<Opened> Files::read(const QString& source) {
    std::optional<Input> input;
    Choice choice;
    ReadResult result;
    while (runReading(source, input,
                      [&](const Progress& progress) { result = readPoints(*input, choice, progress); })) {
        if (auto* opened = std::get_if<Opened>(&result))
            return std::move(*opened);
        ColumnPicker picker(QFileInfo(source).fileName(), std::get<Choices>(result), &window_);
        if (picker.exec() != QDialog::Accepted)
            break;
        choice = picker.choice();
    }
    return std::nullopt;
}

bool Files::save() {
    const Origin origin = document_.origin();
    if (!origin.overwritable)
        return saveAs();
    const QFileInfo file(origin.path);
    if (file.exists() && seen_.value(origin.path) != file.lastModified()) {
        const auto answer =
            ask(&window_, tr("%1 has changed since it was opened here.").arg(origin.title),
                tr("Saving over it would lose those changes."), {tr("Save as…"), tr("Overwrite")});
        if (answer != 1)
            return answer && saveAs();
    }
    return saveTo(origin.path);
}

bool Files::saveAs() {
    const std::optional<QString> path = askSavePath(&window_, tr("Save as"), baseName(), saveFilters());
    return path && saveTo(*path);
}

bool Files::saveTo(const QString& path) {
    const Contents contents = document_.work();
    const QStringList losses = lossesOf(contents, *saveFormatOf(path));
    if (!losses.empty() && acceptedLosses_.value(path) != losses) {
        const auto answer =
            ask(&window_, tr("This format cannot hold everything, but a Separatrix document can."),
                losses.join('\n'), {tr("Save as a document…"), tr("Save anyway")});
        if (answer != 1)
            return answer && saveAs();
        acceptedLosses_[path] = losses;
    }
    if (!runTask(&window_, tr("Saving…"),
                 [&](const Progress& progress) { saveContents(path, contents, progress); }))
        return false;
    const QFileInfo file(path);
    seen_[file.absoluteFilePath()] = file.lastModified();
    document_.markSaved({file.fileName(), file.absoluteFilePath(), true});
    preferences_.addRecentFile(path);
    return true;
}

bool Files::mayDiscard() {
    document_.cancelGesture();
    if (document_.isModified()) {
        const auto answer = ask(&window_, tr("Save your changes?"), tr("They will be lost if you don’t."),
                                {tr("Save"), tr("Discard")});
        if (answer == 1)
            return true;
        if (!answer || !save())
            return false;
    }
    if (!document_.hasCoveredWork())
        return true;
    const auto answer = ask(&window_, tr("You have unsaved points from before you chose other ones."),
                            tr("They will be lost unless you go back and save them."),
                            {tr("Go back to them"), tr("Discard")});
    if (answer == 0)
        document_.undoToCoveredWork();
    return answer == 1;
}

bool Files::exportFile(const ExportSpec& spec, QWidget* parent) {
    const QString name =
        spec.subject == Subject::Plot ? baseName() : baseName() + '-' + infoOf(spec.subject).name;
    const std::optional<QString> path =
        askSavePath(parent, tr("Export"), name,
                    {QStringLiteral("%1 (*.%2)").arg(spec.extension.toUpper(), spec.extension)});
    if (!path)
        return false;
    if (QFileInfo::exists(*path) && QFileInfo(*path) == QFileInfo(document_.origin().path)) {
        showError(parent, tr("That is the file that your points came from. Choose another name."));
        return false;
    }
    // The dialog knows nothing of the numbered names.
    const QFileInfo firstFrame(numberedPaths(*path, 1).front());
    if (spec.subject == Subject::Animation && spec.extension == u"png" && firstFrame.exists() &&
        !ask(parent, tr("%1 already exists.").arg(firstFrame.fileName()), {}, {tr("Overwrite")}))
        return false;
    Export job(spec);
    QStringList notes;
    if (!runTask(parent, tr("Exporting…"),
                 [&](const Progress& progress) { notes = job.write(*path, progress); }))
        return false;
    const QString done = tr("Exported %1.").arg(QFileInfo(*path).fileName());
    if (notes.empty())
        notices_().confirm(done);
    else
        notices_().post("file", done + '\n' + notes.join('\n'));
    return true;
}

void Files::classifyFile() {
    const std::optional<QString> source = askOpenPath(tr("Classify a file of points"));
    if (!source)
        return;
    const Contents contents = document_.shown();
    const auto queries = std::make_shared<Queries>();
    Outcome<Classified> classified;
    std::optional<Input> input;
    if (!runReading(*source, input, [&](const Progress& progress) {
            *queries = readQueries(*input, contents.setup.names, progress);
            Study study = studyOf(contents.points, contents.setup);
            classified = classifyInTwoStages(study, queries->rows, progress.stop);
            existing(classified, *source);
        }))
        return;
    protected_.insert(QFileInfo(*source).canonicalFilePath());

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
        document_.showLayer(LayerId::MarkerClasses, true);
    } else {
        lines.append(tr("They are too many to show as markers."));
    }
    const auto saveClasses = [this, queries, classified, names = contents.setup.names,
                              name = QFileInfo(*source).completeBaseName()] {
        if (const std::optional<QString> path =
                askSavePath(&window_, tr("Save the classes"), name + "-classified", {"CSV (*.csv)"}))
            runTask(&window_, tr("Saving…"), [&](const Progress& progress) {
                writeAtomically(*path,
                                [&](QIODevice& out) { writeClassified(out, *classified, names, progress); });
            });
    };
    notices_().post("file", (lines + queries->notes).join('\n'), {{tr("Save as CSV…"), saveClasses}});
}

std::optional<QString> Files::askOpenPath(const QString& title) {
    const QString path =
        QFileDialog::getOpenFileName(&window_, title, preferences_.folder(), openFilters().join(";;"));
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

std::optional<QString> Files::askSavePath(QWidget* parent, const QString& title, const QString& name,
                                          const QStringList& filters) {
    QFileDialog dialog(parent, title, preferences_.folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionsIn(filters.front()).front());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extensionsIn(filter).front()); });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        // "lesson 1.5" has a suffix as far as the dialog can tell, but it names no format.
        const bool unnamed =
            !extensionsIn(filters.join(' ')).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
        if (unnamed)
            path += '.' + dialog.defaultSuffix();
        const QFileInfo file(path);
        if (holdsMore(file)) {
            showError(parent, tr("%1 holds more than was opened here, and saving over it would lose the "
                                 "rest. Choose another name.")
                                  .arg(file.fileName()));
        } else if (!unnamed || !file.exists() ||
                   ask(parent, tr("%1 already exists.").arg(file.fileName()), {}, {tr("Overwrite")})) {
            preferences_.setFolder(file.absolutePath());
            return path;
        }
    }
    return std::nullopt;
}

bool Files::holdsMore(const QFileInfo& file) const {
    // Restored work names its file, but was not read from it here.
    const Origin& origin = document_.origin();
    const bool unread = !origin.overwritable && file == QFileInfo(origin.path) &&
                        saveFormatOf(origin.path) != Format::Document;
    return file.exists() && (unread || protected_.contains(file.canonicalFilePath()));
}

QString Files::baseName() const {
    const Origin& origin = document_.origin();
    return !origin.path.isEmpty()   ? QFileInfo(origin.path).completeBaseName()
           : origin.title.isEmpty() ? tr("points")
                                    : origin.title;
}

} // namespace separatrix::app
