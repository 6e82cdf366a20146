#include "window/panels/lesson_panel.h"

#include "language/wording.h"
#include "lesson/staging.h"
#include "window/widgets/appearance.h"

#include <QGridLayout>
#include <QScopedValueRollback>

namespace separatrix::app {

LessonPanel::LessonPanel(Session& session, PlotView& plot)
    : session_(session),
      plot_(plot),
      counter_(mutedLabel()),
      title_(plainLabel()),
      story_(plainLabel()),
      invitation_(plainLabel()),
      back_(textButton(tr("Back"))),
      next_(primaryButton({})) {
    setObjectName("lesson");
    title_->setObjectName("lessonTitle");
    story_->setObjectName("lessonStory");
    next_->setObjectName("lessonNext");
    invitation_->setProperty("role", "notice");
    invitation_->setContentsMargins(10, 8, 10, 8);
    QToolButton* close = iconButton("close", tr("End the lesson"));
    connect(close, &QToolButton::clicked, this, &LessonPanel::finish);
    connect(back_, &QPushButton::clicked, this, [this] { turn(-1); });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (page_ == pages_.size() - 1)
            finish();
        else
            turn(1);
    });

    auto* words = new QWidget;
    auto* text = new QVBoxLayout(words);
    text->setContentsMargins({});
    text->setSpacing(12);
    text->addWidget(title_);
    text->addWidget(story_);
    text->addWidget(invitation_);
    text->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 10, 16, 14);
    grid->addWidget(counter_, 0, 0);
    grid->addWidget(close, 0, 1, Qt::AlignRight);
    grid->addWidget(scrolling(words), 1, 0, 1, 2);
    grid->addWidget(back_, 2, 0);
    grid->addWidget(next_, 2, 1);
    back_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    grid->setRowStretch(1, 1);
    setTypeScale(1);
    hide();

    connect(&session.analysis, &LiveAnalysis::updated, this, &LessonPanel::follow);
    connect(&session.document, &Document::replaced, this, &LessonPanel::adoptNewContents);
}

void LessonPanel::setTypeScale(double scale) {
    typeScale_ = scale;
    setFixedWidth(qRound(370 * scale));
    fitWords();
}

// A class that runs on a clicker cannot scroll.
void LessonPanel::fitWords() {
    constexpr int controlsHeight = 150;
    const std::array<std::tuple<QLabel*, double, bool>, 3> parts{
        {{title_, 23, true}, {story_, 18, false}, {invitation_, 15, false}}};
    const QRect column(0, 0, minimumWidth() - 60, 0);
    Theme theme = Theme::of(Look::Light, typeScale_);
    const auto heightNeeded = [&] {
        int sum = controlsHeight;
        for (const auto& [label, size, bold] : parts)
            sum += QFontMetrics(theme.font(size, bold))
                       .boundingRect(column, Qt::TextWordWrap, label->text())
                       .height();
        return sum;
    };
    while (isVisible() && theme.scale > 0.75 && heightNeeded() > parentWidget()->height())
        theme.scale *= 0.95;
    for (const auto& [label, size, bold] : parts)
        label->setFont(theme.font(size, bold));
}

Needs LessonPanel::needs() const {
    if (!page_)
        return {};
    // The words speak of the page's layers, also of those that the user has turned off.
    Needs needs = needsOf(Scene{{.presentation = presentationFor(pages_[*page_], {})}});
    needs.merge(Lesson::needs(pages_[*page_]));
    return needs;
}

void LessonPanel::open(std::size_t page) {
    Document& document = session_.document;
    const bool starting = !page_;
    page_ = page;
    phase_ = Phase::Opened;
    session_.playback.pause();
    plot_.cancelGesture();
    {
        const QScopedValueRollback guard(switchingContents_, true);
        document.endExample();
    }
    document.borrowPresentation();
    document.select({});
    document.setCurrentMarker(std::nullopt);
    document.stage({.search = SearchSettings()});
    document.present(
        [&](Presentation& presentation) { presentation = presentationFor(pages_[page], presentation); });

    counter_->setText(tr("Page %1 of %2").arg(page + 1).arg(pages_.size()));
    title_->setText(pages_[page].title);
    story_->setText(Wording::reason(Absence::NotComputed));
    back_->setEnabled(page > 0);
    next_->setText(page + 1 == pages_.size() ? tr("Finish") : tr("Next"));
    show();
    if (starting)
        Q_EMIT runningChanged();
}

void LessonPanel::turn(int pages) {
    const std::size_t target = page_.value_or(0) + pages;
    if (page_ && target < pages_.size())
        open(target);
}

void LessonPanel::finish() {
    if (!std::exchange(page_, std::nullopt))
        return;
    Document& document = session_.document;
    session_.playback.pause();
    document.endExample();
    document.setCurrentMarker(std::nullopt);
    document.stage({});
    document.returnPresentation();
    hide();
    Q_EMIT runningChanged();
}

void LessonPanel::adoptNewContents() {
    if (!page_ || switchingContents_)
        return;
    phase_ = Phase::Running;
    // The document may be in the middle of replacing its contents.
    QTimer::singleShot(0, this, [this] {
        if (page_)
            open(*page_);
    });
}

void LessonPanel::follow() {
    if (!page_ || !plot_.isSettled())
        return;
    Document& document = session_.document;
    const LessonPage& page = pages_[*page_];
    const std::shared_ptr<const Analysis> analysis = session_.analysis.latest();
    if (phase_ == Phase::Opened)
        return stage(*analysis);
    if (std::exchange(phase_, Phase::Running) == Phase::Staged)
        startMotion(*analysis);
    // The midpoint moves with the points.
    if (const SearchSettings search = searchFor(page, *analysis);
        document.staging().search && document.staging().search != search)
        document.stage({search, document.staging().marker});

    const QString story = Lesson::story(page, *analysis, document.showsExample());
    const QString invitation = tr("Try it: %1").arg(Lesson::invitation(page, *analysis));
    if (story == story_->text() && invitation == invitation_->text())
        return;
    story_->setText(story);
    invitation_->setText(invitation);
    fitWords();
}

void LessonPanel::stage(const Analysis& analysis) {
    Document& document = session_.document;
    const LessonPage& page = pages_[*page_];
    phase_ = Phase::Staged;
    if (needsExample(page, analysis)) {
        const QScopedValueRollback guard(switchingContents_, true);
        Contents example = failureExample();
        example.presentation = presentationFor(page, example.presentation);
        return document.beginExample(std::move(example));
    }
    Staging staging{.search = searchFor(page, analysis)};
    if (page.pointsAtMarker && !analysis.data.incomplete()) {
        const LessonMarker marker = markerFor(page, analysis, document.setup().markers);
        staging.marker = marker.staged;
        document.setCurrentMarker(marker.index);
    }
    document.stage(staging);
}

void LessonPanel::startMotion(const Analysis& analysis) {
    using Motion = LessonPage::Motion;
    const Motion motion = pages_[*page_].motion;
    if (!analysis.search || motion == Motion::None || motion == Motion::Finished)
        return;
    if (motion == Motion::FromGreen)
        session_.playback.goTo(analysis.search->green().value_or(finalStep));
    if (session_.document.presentation().step != finalStep)
        session_.playback.play();
}

} // namespace separatrix::app
