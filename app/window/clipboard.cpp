#include "window/clipboard.h"

#include "analysis/calculator.h"
#include "formats/reader.h"
#include "formats/tables/clipboard_text.h"
#include "window/widgets/task.h"

#include <QClipboard>
#include <QGuiApplication>

namespace separatrix::app {

bool Clipboard::copyForSpreadsheet() {
    return copyPoints([](std::span<const LabelledPoint> points, const Names& names) {
        return spreadsheetText(points, {}, names);
    });
}

void Clipboard::copyForNumpy() {
    copyPoints(numpyText);
}

bool Clipboard::copyPoints(
    const std::function<QString(std::span<const LabelledPoint>, const Names&)>& write) {
    const Document& document = session_.document;
    PointList points = document.selection().empty() ? document.points() : PointList();
    for (const qsizetype index : document.selection())
        points.append(document.points()[index]);
    QString text;
    if (!runTask(notices_.window(), tr("Copying…"), [&, names = document.setup().names](const Progress&) {
            text = write(spanOf(points), names);
        }))
        return false;
    QGuiApplication::clipboard()->setText(text);
    notices_.confirm(tr("Copied %Ln point(s).", nullptr, static_cast<int>(points.size())));
    return true;
}

void Clipboard::paste() {
    Document& document = session_.document;
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        return notices_.confirm(tr("There is no text to paste."));
    Pasted pasted;
    if (!runTask(notices_.window(), tr("Pasting…"),
                 [&, open = document.shown()](const Progress&) { pasted = readPasted(text, open); }))
        return;
    if (document.points().size() + pasted.points.size() > qsizetype{maxPoints} ||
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
            draft.setup.frame = defaultFrame(spanOf(draft.points));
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
