#include "window/clipboard.h"

#include "analysis/calculator.h"
#include "document/test_set.h"
#include "formats/reader.h"
#include "formats/tables/clipboard_text.h"
#include "window/widgets/task.h"

#include <QClipboard>
#include <QGuiApplication>

namespace separatrix::app {

bool Clipboard::copyForSpreadsheet() {
    return copyPoints([](const PointList& points, const Setup& setup) {
        return spreadsheetText(spanOf(allPoints(points, setup)), {}, setup.names);
    });
}

void Clipboard::copyForNumpy() {
    copyPoints([](const PointList& points, const Setup& setup) {
        return numpyText(spanOf(points), setup.names, spanOf(setup.test));
    });
}

bool Clipboard::copyPoints(const std::function<QString(const PointList&, const Setup&)>& write) {
    const Document& document = session_.document;
    PointList points = document.points();
    Setup setup = document.setup();
    if (!document.selection().empty()) {
        points = setup.test = {};
        for (const qsizetype index : document.selection())
            points.append(document.points()[index]);
    }
    QString text;
    if (!runTask(notices_.window(), tr("Copying…"), [&](const Progress&) { text = write(points, setup); }))
        return false;
    QGuiApplication::clipboard()->setText(text);
    QString done = tr("Copied %Ln point(s).", nullptr, static_cast<int>(points.size() + setup.test.size()));
    if (!setup.test.empty())
        done += u' ' + tr("The test set comes last.");
    notices_.confirm(done);
    return true;
}

void Clipboard::paste() {
    Document& document = session_.document;
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        return notices_.confirm(tr("There is no text to paste."));
    Pasted pasted;
    bool ownTable = false;
    if (!runTask(notices_.window(), tr("Pasting…"), [&, open = document.shown()](const Progress&) {
            try {
                pasted = readPasted(text, open);
            } catch (const TableOfItsOwn&) {
                ownTable = true;
            }
        }))
        return;
    if (ownTable)
        return files_.openPasted(text);
    if (document.points().size() + document.setup().test.size() + pasted.points.size() >
            qsizetype{maxPoints} ||
        document.setup().markers.size() + pasted.unlabelled.size() > maxMarkers)
        return showError(
            notices_.window(),
            tr("That would pass the limit of %L1 points and %L2 markers.").arg(maxPoints).arg(maxMarkers));
    const bool first = document.points().empty() && !pasted.points.empty();
    const Rect frame = document.setup().frame;
    document.edit(tr("Paste"), [&](Draft& draft) {
        draft.selection = draft.add(spanOf(pasted.points));
        draft.setup.markers += pasted.unlabelled;
        draft.setup.names = pasted.names;
        if (first)
            draft.setup.frame = defaultFrame(spanOf(allPoints(draft.points, draft.setup)));
    });
    if (document.setup().frame != frame)
        document.present([](Presentation& presentation) { presentation.view.reset(); });
    if (!pasted.unlabelled.empty())
        document.showLayer(Overlay::MarkerClasses, true);
    if (!pasted.notes.empty())
        notices_.post("file", pasted.notes.join('\n'));
}

void Clipboard::listEquations(QMenu& menu, Notation notation) {
    menu.clear();
    const Contents contents = session_.document.shown();
    const Outcome<Search>& search = session_.analysis.latest()->search;
    const auto addKnown = [&](const QString& title, const Line& line) {
        menu.addAction(title, [=, this] { copyEquation(line, notation); });
    };
    if (const std::optional<std::size_t> step = shownStep(contents.presentation, search))
        addKnown(Wording::step(*step, *search), search->steps[*step].line);
    if (const std::optional<Line> own = lineThrough(ownLineOf(contents.setup));
        own && contents.presentation.layers.contains(Overlay::OwnLine))
        addKnown(layerTitle(Overlay::OwnLine), *own);
    for (const Method method : allMethods) {
        if (infoOf(method).bends)
            continue;
        menu.addAction(layerTitle(method), [=, this] {
            const Contents now = session_.document.shown();
            Outcome<RatedLine> rated;
            if (runTask(notices_.window(), tr("Copying…"), [&](const Progress& progress) {
                    rated = analyse(now, needsOf(method, {Aspect::Line}), progress.stop).lines[method];
                }))
                copyEquation(rated ? Outcome(rated->line) : rated.why(), notation);
        });
    }
}

void Clipboard::copyEquation(const Outcome<Line>& line, Notation notation) {
    if (line)
        QGuiApplication::clipboard()->setText(exactEquation(*line, notation));
    notices_.confirm(line ? tr("Copied %1").arg(exactEquation(*line, notation))
                          : Wording::reason(line.why()));
}

} // namespace separatrix::app
