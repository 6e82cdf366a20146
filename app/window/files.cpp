#include "window/files.h"

#include "window/reading.h"
#include "window/task.h"

namespace separatrix::app {

Files::Files(Document& document, Preferences& preferences, FileChooser& chooser, QWidget& window,
             std::function<Notices&()> notices)
    : document_(document),
      preferences_(preferences),
      chooser_(chooser),
      window_(window),
      notices_(std::move(notices)) {}

bool Files::startNew() {
    if (!mayDiscard())
        return false;
    document_.reset({}, {});
    return true;
}

void Files::chooseAndOpen() {
    if (const std::optional<QString> path = chooser_.askOpenPath(&window_, tr("Open points")))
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
    std::optional<Opened> opened = Reading(window_, source).points();
    if (!opened || !mayDiscard())
        return;
    const QFileInfo file(source);
    Origin origin;
    if (file.isFile()) {
        origin = {file.fileName(), file.absoluteFilePath(), opened->savesBackWhole};
        seen_[origin.path] = file.lastModified();
        if (!origin.overwritable)
            chooser_.protect(origin.path);
        preferences_.addRecentFile(origin.path);
    }
    document_.reset(std::move(opened->contents), origin);
    if (!opened->notes.empty())
        notices_().post("file", opened->notes.join('\n'));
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
    const std::optional<QString> path =
        chooser_.askSavePath(&window_, tr("Save as"), chooser_.baseName(), saveFilters());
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

} // namespace separatrix::app
