#include "window/workspace.h"

#include "document/wording.h"
#include "tools/place_tool.h"
#include "tools/selection_edits.h"
#include "window/appearance.h"
#include "window/panels/marker_card.h"
#include "window/stages.h"
#include "window/task.h"

#include <QBoxLayout>

namespace separatrix::app {

Workspace::Workspace(Session& session)
    : session_(session),
      tools_(makeTools(session.toolContext())),
      plot_(new PlotView(session.document, session.analyser)),
      notices_(new Notices(plot_)),
      caption_(new Caption(session.document, *plot_)),
      timeline_(new Timeline(session, *plot_)),
      sidePanel_(new SidePanel(session, *plot_, *notices_)),
      lesson_(new LessonPanel(session, *plot_)) {
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(plot_, 1);
    column->addWidget(caption_);
    column->addWidget(timeline_);
    splitter_->addWidget(middle);
    splitter_->addWidget(sidePanel_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(lesson_);
    row->addWidget(splitter_, 1);

    plot_->setTool(tools_.at(session.tool).get());
    plot_->setExtraNeeds([this] {
        Needs needs{{Product::Search}};
        needs.add(MarkerCard::needs(session_.document));
        needs.add(lesson_->needs());
        return needs;
    });
    connect(plot_, &PlotView::spaceTapped, &session.playback, &Playback::toggle);
    connect(plot_, &PlotView::refreshed, this, [this] { plot_->setAccessibleDescription(caption_->text()); });
    connect(sidePanel_, &SidePanel::paneChanged, this, &Workspace::sizeSidePanel);
    connect(sidePanel_, &SidePanel::sliverZoomRequested, this, &Workspace::zoomToSliver);
    connect(lesson_, &LessonPanel::runningChanged, this, &Workspace::arrange);
    connect(&session.document, &Document::replaced, this, [this] { notices_->dismiss("file"); });
    connect(&session.document, &Document::limitReached, this, [this] {
        notices_->confirm(tr("There is no room for more: the limit is %L1 points and %L2 markers.")
                              .arg(maxPoints)
                              .arg(maxMarkers));
    });
    connect(&session.playback, &Playback::playingChanged, this, [this] { notices_->dismiss("lesson"); });
    connect(&session.document, &Document::historyChanged, this, [this] { notices_->dismiss("lesson"); });
    arrange();
}

Workspace::~Workspace() {
    // The panes use the plot, and the plot the tools.
    plot_->cancelGesture();
    sidePanel_->disconnect(this);
    delete sidePanel_;
    delete lesson_;
    delete splitter_;
}

void Workspace::useTool(std::size_t index) {
    session_.tool = index;
    plot_->setTool(tools_.at(index).get());
    caption_->showHint(tools_.at(index)->info().hint);
}

void Workspace::typeMarker() {
    Document& document = session_.document;
    const Point at =
        session_.toolContext().placed(plot_->mapping().view().centre(), plot_->mapping().pixel() * 10);
    document.edit(PlaceTool::tr("Place marker"), [&](Draft& draft) { draft.addMarker(at); });
    revealMarker(document, document.setup().markers.size() - 1);
    sidePanel_->showLayers();
    sidePanel_->findChild<MarkerCard*>()->startTyping(plot_->scene());
}

void Workspace::fit() {
    // Markers and bugs may lie outside the frame, and a fit should lose none of them.
    const Contents contents = session_.document.shown();
    Rect all = contents.setup.frame;
    for (const std::optional<Rect>& bounds :
         {boundsOf(spanOf(contents.points)), boundsOf(spanOf(contents.setup.markers))})
        if (bounds)
            all = grownFrame(all, *bounds);
    session_.document.present([&](Presentation& presentation) {
        presentation.view = all == contents.setup.frame ? std::nullopt : std::optional(fittedView(all));
    });
}

void Workspace::zoomToSliver() {
    const Contents contents = session_.document.shown();
    Outcome<Segment> sliver;
    if (!runTask(this, Wording::reason(Absence::NotComputed), [&](const Progress& progress) {
            sliver = Analyst()
                         .analyse({contents.points, contents.setup, {{Product::Sliver}}}, progress.stop)
                         .sliver;
        }))
        return;
    if (!sliver)
        return notices_->confirm(Wording::reason(sliver.why()));
    const Point across = sliver->to - sliver->from;
    const Point middle = sliver->from + across * 0.5;
    const Rect whole = fittedView(contents.setup.frame);
    // The sliver takes about a twelfth of the view: wide enough to click in, with the curve's bend in sight.
    const double factor =
        std::clamp(12 * std::hypot(across.x / whole.width(), across.y / whole.height()), 1e-3, 1.0);
    session_.document.present([&](Presentation& presentation) {
        presentation.view = zoomed(panned(whole, middle - whole.centre()), middle, factor);
        presentation.layers.insert({LayerId::Boundary, LayerId::Approximation});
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
    timeline_->setVisible(!presenting_);
    caption_->setVisible(!teaching);
    for (const char* topic : {"lesson", "file"})
        notices_->dismiss(topic);
    resizeEvent(nullptr);
    plot_->setFocus();
}

void Workspace::resizeEvent(QResizeEvent*) {
    const double room = std::min(width() / 1280.0, height() / 720.0);
    const double scale = presenting_ ? std::max(1.0, 1.45 * room) : std::clamp(room, 1.0, 1.25);
    const Theme theme = Theme::of(windowTheme().look, scale);
    plot_->setTheme(theme);
    if (const WeightPane* weights = sidePanel_->weightPane())
        weights->view().setTheme(theme);
    caption_->setTypeScale(scale);
    lesson_->setTypeScale(presenting_ ? std::max(1.0, 1.25 * room) : scale);
    sizeSidePanel();
}

void Workspace::sizeSidePanel() {
    const int room = width() - (lesson_->isHidden() ? 0 : lesson_->minimumWidth());
    const int side = sidePanel_->isHidden() ? 0 : std::min(sidePanel_->preferredWidth(), room / 2);
    timeline_->setCompact(room - side < 780);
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
        SelectionEdits(session_.toolContext()).nudge(way, plot_->mapping().pixel());
    else if (lesson_->page())
        lesson_->turn(steps > 0 ? 1 : -1);
    else
        session_.playback.stepBy(steps);
}

bool Workspace::escape() {
    Document& document = session_.document;
    if (plot_->cancelGesture())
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
