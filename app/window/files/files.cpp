#include "window/files/files.h"

#include "document/page.h"
#include "document/test_set.h"
#include "document/units.h"
#include "window/files/reading.h"
#include "window/stages.h"
#include "window/widgets/task.h"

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
    if (contents.presentation.layers.contains(Overlay::Region))
        contents.presentation.step = finalStep;
    contents.pages = portablePages(document_.work());
    document_.replace(tr("Choose a sample"), withOpeningView(std::move(contents)), {sample.name}, Saved::Yes);
}

void Files::open(const QString& source) {
    if (const Sample* sample = source.startsWith("sample:") ? sampleNamed(source.section(':', 1)) : nullptr)
        return openSample(*sample);
    QFileInfo file(source);
    QDateTime fileTime;
    std::optional<Opened> opened;
    const auto read = [&] {
        file.refresh();
        fileTime = file.lastModified();
        opened = Reading(window_, source).points();
        return opened.has_value();
    };
    // Reading comes first, so that a bad file costs no question. But the answer may save to this very file.
    const int savesBefore = saves_.value(file.canonicalFilePath());
    if (!read() || !mayDiscard() || (saves_.value(file.canonicalFilePath()) != savesBefore && !read()))
        return;
    Origin origin;
    if (file.isFile()) {
        origin = {file.fileName(), file.absoluteFilePath(), opened->savesBackWhole,
                  opened->format == Format::Document, fileTime};
        if (!origin.overwritable)
            chooser_.protect(origin.path);
        preferences_.addRecentFile(origin.path);
    }
    origin.layout = opened->layout;
    if (opened->format != Format::Document)
        opened->contents = withOpeningView(std::move(opened->contents));
    document_.reset(std::move(opened->contents), origin);
    postNotes(opened->notes);
}

void Files::postNotes(const QStringList& notes) {
    if (!notes.empty())
        notices_().post("file", notes.join('\n'));
}

void Files::openPasted(const QString& text) {
    std::optional<Opened> opened = Reading(window_, Input::pasted(text)).points();
    if (!opened)
        return;
    opened->contents.pages = portablePages(document_.work());
    document_.replace(tr("Paste"), std::move(opened->contents), {.layout = opened->layout}, Saved::No);
    postNotes(opened->notes);
}

void Files::chooseColumns() {
    std::optional<Opened> opened;
    if (const std::shared_ptr<const OpenedTable> table = document_.origin().layout.table)
        opened = Reading(window_, table->input).otherPoints(table->choice);
    else if (const auto path = chooser_.askOpenPath(&window_, tr("Choose columns from a table")))
        opened = Reading(window_, *path).otherPoints({});
    if (!opened)
        return;
    const Contents before = document_.work();
    Contents& contents = opened->contents;
    // What is shown stays, so that one picture can be compared across columns.
    contents.presentation = before.presentation;
    contents.presentation.view.reset();
    contents.setup.metric = before.setup.metric;
    if (Parameters& parameters = contents.presentation.parameters; !parameters.chosen().empty())
        parameters = carriedOver(parameters, Dataset(spanOf(before.points), before.setup.metric),
                                 Dataset(spanOf(contents.points), contents.setup.metric));
    contents.presentation.show(Overlay::TestPoints, !contents.setup.test.empty());
    contents.pages = portablePages(before);
    const Input& input = opened->layout.table->input;
    const QString& path = input.path();
    Origin origin{.layout = opened->layout};
    if (!path.isEmpty()) {
        const QFileInfo file(path);
        origin = {file.fileName(), file.absoluteFilePath(), opened->savesBackWhole,
                  false,           input.fileTime(),        opened->layout};
        if (!origin.overwritable)
            chooser_.protect(origin.path);
    }
    if (document_.isModified())
        opened->notes << tr("Your unsaved work stays with the earlier columns. Undo brings it back.");
    document_.replace(tr("Choose columns"), std::move(contents), origin,
                      path.isEmpty() ? Saved::No : Saved::Yes);
    postNotes(opened->notes);
}

void Files::loadTestPoints() {
    const std::optional<QString> path = chooser_.askOpenPath(&window_, tr("Load test points"));
    if (!path)
        return;
    Contents training{document_.points(), document_.setup()};
    if (!training.setup.test.empty()) {
        const auto answer =
            ask(&window_, tr("There is a test set already."), {}, {tr("Add to it"), tr("Replace it")});
        if (!answer)
            return;
        if (answer == 1)
            training.setup.test.clear();
    }
    const std::optional<TestPoints> test =
        Reading(window_, *path).testPoints(training, document_.origin().layout);
    if (!test)
        return;
    document_.edit(tr("Load test points"), [&](Draft& draft) {
        draft.setup.test = training.setup.test;
        addTestPoints(draft, test->points);
    });
    document_.showLayer(Overlay::TestPoints, true);
    postNotes(test->notes);
}

bool Files::save() {
    const Origin origin = document_.origin();
    if (!origin.overwritable)
        return saveAs();
    const QFileInfo file(origin.path);
    if (file.exists() && origin.fileTime != file.lastModified()) {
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
    // A gesture cancelled later would leave the file with points that the window no longer shows.
    document_.commitGesture(tr("Edit points"));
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
    ++saves_[file.canonicalFilePath()];
    document_.markSaved({file.fileName(), file.absoluteFilePath(), true,
                         saveFormatOf(path) == Format::Document, file.lastModified(),
                         document_.origin().layout});
    preferences_.addRecentFile(path);
    return true;
}

bool Files::mayDiscard() {
    document_.cancelGesture();
    if (document_.isModified()) {
        const auto answer = ask(&window_, tr("Save your changes?"), tr("They will be lost if you don’t."),
                                {tr("Save"), tr("Discard")});
        if (!answer || (answer == 0 && !save()))
            return false;
    }
    std::vector<UnsavedSet> others = document_.unsavedSets();
    std::erase_if(others, [&](const UnsavedSet& set) { return set.id == document_.workId(); });
    if (others.empty())
        return true;
    // More lines would push the buttons off a small screen.
    constexpr qsizetype mostListed = 12;
    QStringList lines;
    for (const UnsavedSet& set : others)
        lines.prepend(tr("%1 (points: %2)")
                          .arg(set.origin.shownTitle(), QLocale().toString(set.contents.points.size() +
                                                                           set.contents.setup.test.size())));
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << tr("and %L1 more").arg(lines.size() - mostListed);
    const auto answer =
        ask(&window_, tr("You have unsaved work that is not on show."),
            lines.join('\n') + "\n\n" + tr("They will be lost unless you go back and save them."),
            {tr("Go back to them"), tr("Discard")});
    if (answer == 0)
        document_.bringBack(others.back().id);
    return answer == 1;
}

} // namespace separatrix::app
