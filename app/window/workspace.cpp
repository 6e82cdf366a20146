#include "window/workspace.h"

#include "analysis/calculator.h"
#include "language/wording.h"
#include "tools/place_tool.h"
#include "tools/selection_edits.h"
#include "window/lecture/pen_marks.h"
#include "window/panels/marker_card.h"
#include "window/stages.h"
#include "window/widgets/appearance.h"
#include "window/widgets/task.h"

#include <QGridLayout>
#include <QInputDialog>

namespace separatrix::app {

Workspace::Workspace(Session& session, Lecture& lecture)
    : session_(session),
      lecture_(lecture),
      tools_(makeTools(session.toolContext(), std::bind_front(&Workspace::askLabel, this))),
      area_(new PlotArea(session)),
      sidePanel_(new SidePanel(session, plot(), notices())),
      pageEdits_(session.document, lecture, plot(), notices()),
      words_(new PagePanel(session, lecture, pageEdits_)),
      strip_(new PageStrip(session.document, lecture, pageEdits_)) {
    new PenMarks(session, plot());
    splitter_->addWidget(area_);
    splitter_->addWidget(sidePanel_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(words_, 0, 0);
    grid->addWidget(splitter_, 0, 1);
    grid->addWidget(strip_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    area_->setTool(tools_.at(session.tool).get());
    session.analysis.follow([this]() -> std::optional<Request> {
        Request request = area_->request();
        request.needs.merge(MarkerCard::needs(session_.scene()));
        request.needs.merge(lecture_.needs());
        return request;
    });
    connect(sidePanel_, &SidePanel::paneChanged, this, &Workspace::sizeSidePanel);
    connect(sidePanel_, &SidePanel::sliverZoomRequested, this, &Workspace::zoomToSliver);
    connect(&lecture, &Lecture::changed, this, [this] {
        if (use_ != use())
            arrange();
    });
    connect(&lecture, &Lecture::arrived, &plot(), &PlotView::refit);
    connect(&lecture, &Lecture::editsKept, this, &Workspace::offerKeptEdits);
    connect(&session.document, &Document::historyChanged, this, &Workspace::showStrip);
    connect(&session.document, &Document::replaced, this, [this] {
        for (const char* topic : {"file", "exported"})
            notices().dismiss(topic);
    });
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
    delete words_;
    delete strip_;
    delete splitter_;
}

void Workspace::useTool(std::size_t index) {
    const ToolInfo info = tools_.at(index)->info();
    if (!info.forLectures)
        lastPointTool_ = index;
    else if (info.toggles && index == session_.tool)
        index = lastPointTool_;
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

Workspace::Use Workspace::use() const {
    return lecture_.lesson() ? Use::Lesson : lecture_.isRunning() ? Use::OwnPage : Use::Work;
}

void Workspace::arrange() {
    use_ = use();
    const bool teaching = lecture_.isRunning();
    if (presenting_ || lecture_.lesson())
        sidePanel_->hide();
    else
        sidePanel_->showLayers();
    area_->setPresenting(presenting_);
    // In a lesson it would move the axes from page to page, and chart what no page has explained yet.
    area_->allowTimeline(!presenting_ && !lecture_.lesson());
    caption().setVisible(!teaching);
    words_->setVisible(teaching);
    showStrip();
    for (const char* topic : {"lesson", "file", "exported", "keptEdits"})
        notices().dismiss(topic);
    resizeEvent(nullptr);
    plot().setFocus();
}

void Workspace::resizeEvent(QResizeEvent*) {
    const double room = std::min(width() / 1280.0, height() / 720.0);
    const double scale = presenting_ ? std::max(1.0, 1.45 * room) : std::clamp(room, 1.0, 1.25);
    const Theme theme = Theme::of(windowTheme().scheme, scale);
    area_->setTheme(theme);
    sidePanel_->setTheme(theme);
    // Beside the side panel, the words leave the plot its room.
    const bool editing = lecture_.showsOwnPage() && !presenting_;
    words_->arrange(presenting_ ? std::max(1.0, 1.25 * room) : scale, editing ? 300 : 350, presenting_);
    sizeSidePanel();
}

void Workspace::sizeSidePanel() {
    const int room = width() - (words_->isHidden() ? 0 : words_->minimumWidth());
    const int side = sidePanel_->isHidden() ? 0 : std::min(sidePanel_->preferredWidth(), room / 2);
    splitter_->setSizes({room - side, side});
}

void Workspace::showStrip() {
    const bool hasPages = !session_.document.pages().empty();
    strip_->setVisible(!presenting_ && stripWanted_.value_or(hasPages && !lecture_.lesson()));
}

void Workspace::toggleStrip() {
    stripWanted_ = strip_->isHidden();
    showStrip();
}

void Workspace::startLesson(const Lesson& lesson) {
    // With any other tool a first click could classify, and so give the lesson's answer away.
    if (session_.tool > 1)
        useTool(0);
    lecture_.start(&lesson);
}

void Workspace::offerKeptEdits(const QList<Sheet::Id>& sets) {
    Document& document = session_.document;
    const auto discard = [&document, sets] {
        for (const Sheet::Id id : sets)
            document.discard(id);
    };
    notices().post(
        "keptEdits",
        tr("Your edits on %Ln page(s) are kept as unsaved work.", nullptr, static_cast<int>(sets.size())),
        {{tr("Show"), [&document, sets] { document.bringBack(sets.front()); }}, {tr("Discard"), discard}});
}

std::optional<QString> Workspace::askLabel(const QString& text) {
    bool accepted = false;
    const QString typed =
        QInputDialog::getText(this, tr("Text label"), tr("Text:"), QLineEdit::Normal, text, &accepted);
    return accepted ? std::optional(typed) : std::nullopt;
}

void Workspace::turnPage(int direction) {
    const Presentation& presentation = session_.document.presentation();
    if (lecture_.isRunning())
        return lecture_.turn(direction);
    if (!session_.document.pages().empty())
        return lecture_.start(nullptr);
    session_.toolSettings.penMarks.clear();
    plot().scheduleRefresh();
    if (stageOf(presentation))
        return direction > 0 ? advanceDemonstration(session_) : rewindDemonstration(session_);
    // These layers are the teacher's own choice, which a stage would replace. Only their search may move.
    const Outcome<Search>& search = session_.analysis.latest()->search;
    const bool searches = presentation.shows(Overlay::Search) && search;
    if (searches && direction < 0)
        session_.playback.goTo(std::nullopt);
    else if (searches && shownStep(presentation, search) != search->last())
        advanceDemonstration(session_);
    else
        notices().confirm(
            tr("This picture has no next page. Lecture → Add this as a page starts a lecture."));
}

void Workspace::pressArrow(Point way) {
    const int steps = static_cast<int>(way.x - way.y);
    if (!session_.document.selection().empty())
        SelectionEdits(session_.toolContext()).nudge(way, plot().mapping().pixel());
    else if (lecture_.isRunning())
        lecture_.turn(steps > 0 ? 1 : -1);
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
    else if (document.currentMarker() && !lecture_.isRunning() && !presenting_)
        document.setCurrentMarker(std::nullopt);
    else
        return false;
    return true;
}

} // namespace separatrix::app
