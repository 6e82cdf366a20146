#include "window/workspace.h"

#include "analysis/calculator.h"
#include "language/wording.h"
#include "tools/place_tool.h"
#include "tools/selection_edits.h"
#include "window/panels/marker_card.h"
#include "window/stages.h"
#include "window/widgets/appearance.h"
#include "window/widgets/task.h"

#include <QBoxLayout>

namespace separatrix::app {

Workspace::Workspace(Session& session)
    : session_(session),
      tools_(makeTools(session.toolContext())),
      area_(new PlotArea(session)),
      sidePanel_(new SidePanel(session, plot(), notices())),
      lesson_(new LessonPanel(session, plot())) {
    splitter_->addWidget(area_);
    splitter_->addWidget(sidePanel_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(lesson_);
    row->addWidget(splitter_, 1);

    area_->setTool(tools_.at(session.tool).get());
    session.analysis.follow([this]() -> std::optional<Request> {
        Request request = area_->request();
        request.needs.merge(MarkerCard::needs(session_.scene()));
        request.needs.merge(lesson_->needs());
        return request;
    });
    connect(sidePanel_, &SidePanel::paneChanged, this, &Workspace::sizeSidePanel);
    connect(sidePanel_, &SidePanel::sliverZoomRequested, this, &Workspace::zoomToSliver);
    connect(lesson_, &LessonPanel::runningChanged, this, &Workspace::arrange);
    connect(&session.document, &Document::replaced, this, [this] { notices().dismiss("file"); });
    connect(&session.document, &Document::limitReached, this, [this] {
        notices().confirm(tr("There is no room for more: the limit is %L1 points and %L2 markers.")
                              .arg(maxPoints)
                              .arg(maxMarkers));
    });
    connect(&session.playback, &Playback::playingChanged, this, [this] { notices().dismiss("lesson"); });
    connect(&session.document, &Document::historyChanged, this, [this] { notices().dismiss("lesson"); });
    arrange();
}

Workspace::~Workspace() {
    session_.analysis.follow({});
    // The panes use the plot, and the plot the tools.
    area_->cancelGesture();
    sidePanel_->disconnect(this);
    delete sidePanel_;
    delete lesson_;
    delete splitter_;
}

void Workspace::useTool(std::size_t index) {
    session_.tool = index;
    area_->setTool(tools_.at(index).get());
    caption().showHint(tools_.at(index)->info().hint);
}

void Workspace::typeMarker() {
    Document& document = session_.document;
    const Point at =
        session_.toolContext().placed(plot().mapping().view().centre(), plot().mapping().pixel() * 10);
    document.edit(PlaceTool::tr("Place marker"), [&](Draft& draft) { draft.addMarker(at); });
    revealMarker(document, document.setup().markers.size() - 1);
    sidePanel_->showLayers();
    sidePanel_->findChild<MarkerCard*>()->startTyping(plot().scene());
}

void Workspace::fit() {
    session_.document.present([](Presentation& presentation) { presentation.view.reset(); });
    plot().refit();
}

void Workspace::zoomToSliver() {
    const Contents contents = session_.document.shown();
    Outcome<Segment> sliver;
    if (!runTask(this, Wording::reason(Absence::NotComputed), [&](const Progress& progress) {
            sliver = analyse(contents, {Product::Sliver}, progress.stop).sliver;
        }))
        return;
    if (!sliver)
        return notices().confirm(Wording::reason(sliver.why()));
    const Point across = sliver->to - sliver->from;
    const Point middle = sliver->from + across * 0.5;
    const Rect whole = fittedView(contents);
    // The sliver takes about a twelfth of the view: wide enough to click in, with the curve's bend in sight.
    const double factor =
        std::clamp(12 * std::hypot(across.x / whole.width(), across.y / whole.height()), 1e-3, 1.0);
    session_.document.present([&](Presentation& presentation) {
        presentation.view = zoomed(panned(whole, middle - whole.centre()), middle, factor);
        presentation.layers.insert({Method::MeanDistance, Method::Approximation});
    });
}

void Workspace::setPresenting(bool presenting) {
    presenting_ = presenting;
    arrange();
}

void Workspace::arrange() {
    const bool teaching = lesson_->page().has_value();
    if (presenting_ || teaching)
        sidePanel_->hide();
    else
        sidePanel_->showLayers();
    area_->setPresenting(presenting_);
    caption().setVisible(!teaching);
    for (const char* topic : {"lesson", "file"})
        notices().dismiss(topic);
    resizeEvent(nullptr);
    plot().setFocus();
}

void Workspace::resizeEvent(QResizeEvent*) {
    const double room = std::min(width() / 1280.0, height() / 720.0);
    const double scale = presenting_ ? std::max(1.0, 1.45 * room) : std::clamp(room, 1.0, 1.25);
    const Theme theme = Theme::of(windowTheme().look, scale);
    area_->setTheme(theme);
    sidePanel_->setTheme(theme);
    lesson_->setTypeScale(presenting_ ? std::max(1.0, 1.25 * room) : scale);
    sizeSidePanel();
}

void Workspace::sizeSidePanel() {
    const int room = width() - (lesson_->isHidden() ? 0 : lesson_->minimumWidth());
    const int side = sidePanel_->isHidden() ? 0 : std::min(sidePanel_->preferredWidth(), room / 2);
    splitter_->setSizes({room - side, side});
}

void Workspace::turnPage(int direction) {
    if (lesson_->page())
        lesson_->turn(direction);
    else if (direction > 0)
        advanceDemonstration(session_);
    else
        rewindDemonstration(session_);
}

void Workspace::pressArrow(Point way) {
    const int steps = static_cast<int>(way.x - way.y);
    if (!session_.document.selection().empty())
        SelectionEdits(session_.toolContext()).nudge(way, plot().mapping().pixel());
    else if (lesson_->page())
        lesson_->turn(steps > 0 ? 1 : -1);
    else
        session_.playback.stepBy(steps);
}

bool Workspace::escape() {
    Document& document = session_.document;
    if (area_->cancelGesture())
        return true;
    if (document.gestureStart())
        document.cancelGesture();
    else if (!document.selection().empty())
        document.select({});
    else if (document.currentMarker() && !lesson_->page() && !presenting_)
        document.setCurrentMarker(std::nullopt);
    else
        return false;
    return true;
}

} // namespace separatrix::app
