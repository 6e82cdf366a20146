#include "window/panels/timeline.h"

#include "language/wording.h"
#include "plot/charts/charts.h"
#include "window/dialogs/search_dialog.h"
#include "window/search_edits.h"
#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {

Timeline::Timeline(Session& session, PlotView& plot)
    : session_(session), play_(playButton()), step_(new NumberField(tr("Step size"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 10, 7);
    row->setSpacing(10);
    row->addLayout(makeTransport());
    row->addWidget(chart_, 1);
    row->addLayout(makeSettings(plot));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    chart_->setObjectName("stepChart");
    chart_->setFixedHeight(102);
    chart_->setToolTip(
        tr("The errors at each step, and the margin gap: how much farther the line is from one class than "
           "from the other, on average. Drag to move through the search."));
    connect(chart_, &QSlider::actionTriggered, this,
            [this] { session_.playback.goTo(chart_->sliderPosition()); });
    connect(chart_, &ChartSlider::pointedAt, this, [this](double step) {
        session_.playback.goTo(qRound(std::clamp<double>(step - 1, 0, chart_->maximum())));
    });
    connect(&session.playback, &Playback::playingChanged, &plot, &PlotView::scheduleRefresh);
    connect(&session.analysis, &LiveAnalysis::updated, this, &Timeline::refresh);
    refresh();
}

QLayout* Timeline::makeTransport() {
    Playback& playback = session_.playback;
    play_->setObjectName("play");
    connect(play_, &QPushButton::clicked, &playback, &Playback::toggle);
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->addWidget(play_, 0, 0, 1, 4);
    int column = 0;
    const auto add = [&](const QString& icon, const QString& name, const std::function<void()>& clicked) {
        QToolButton* button = iconButton(icon, name);
        button->setObjectName(icon);
        button->setAutoRepeat(true);
        button->setFixedSize(29, 29);
        connect(button, &QToolButton::clicked, this, clicked);
        grid->addWidget(button, 1, column++);
    };
    add("rewind", tr("Back to the start"), [&] { playback.goTo(std::nullopt); });
    add("back", tr("Step back"), [&] { playback.stepBy(-1); });
    add("forward", tr("Step forward"), [&] { playback.stepBy(1); });
    add("end", tr("Skip to the end"), [&] { playback.goTo(finalStep); });
    return grid;
}

QLayout* Timeline::makeSettings(PlotView& plot) {
    kind_->setObjectName("searchKind");
    kind_->setAccessibleName(tr("Kind of search"));
    kind_->setToolTip(kind_->accessibleName());
    for (const std::optional<SearchKind> choice : searchChoices)
        kind_->addItem(SearchEdits::titleOf(choice));
    connect(kind_, &QComboBox::activated, this,
            [this](int index) { SearchEdits::apply(session_, {searchChoices.at(index)}); });

    step_->setObjectName("stepSize");
    connect(step_, &NumberField::entered, this, [this](double step) {
        SearchSettings settings = SearchEdits::pinned(session_);
        settings.step = step;
        SearchEdits::apply(session_, settings);
    });
    connect(step_, &QLineEdit::returnPressed, &plot, qOverload<>(&QWidget::setFocus));
    auto* stepLabel = new QLabel(tr("Step"));
    stepLabel->setBuddy(step_);

    range_ = textButton(tr("Range…"));
    connect(range_, &QPushButton::clicked, this, [this] { SearchDialog(session_, this).exec(); });

    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(speed_->accessibleName());
    for (const double speed : playbackSpeeds)
        speed_->addItem(Wording::number(speed) + "×", speed);
    connect(speed_, &QComboBox::activated, this,
            [this](int index) { session_.playback.setSpeed(playbackSpeeds.at(index)); });

    stopAtGreen_ = new QCheckBox(tr("Stop at green"));
    stopAtGreen_->setObjectName("stopAtGreen");
    connect(stopAtGreen_, &QCheckBox::clicked, this, [this](bool stop) {
        session_.document.present([&](Presentation& presentation) { presentation.stopAtGreen = stop; });
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{kind_, speed_, stopAtGreen_})
        widget->setFocusPolicy(Qt::TabFocus);

    auto* upper = new QHBoxLayout;
    upper->addWidget(kind_, 1);
    upper->addWidget(stepLabel);
    upper->addWidget(step_);
    auto* lower = new QHBoxLayout;
    lower->addWidget(stopAtGreen_, 1);
    lower->addWidget(speed_);
    lower->addWidget(range_);
    auto* rows = new QVBoxLayout;
    rows->setSpacing(6);
    rows->addLayout(upper);
    rows->addLayout(lower);
    return rows;
}

void Timeline::setCompact(bool compact) {
    for (QWidget* widget : std::initializer_list<QWidget*>{kind_, stopAtGreen_, range_})
        widget->setVisible(!compact);
}

void Timeline::refresh() {
    const Playback& playback = session_.playback;
    const Contents contents = session_.document.shown();
    const Outcome<Search>& search = session_.analysis.latest()->search;
    const std::optional<std::size_t> step = shownStep(contents.presentation, search);
    chart_->setRange(0, search ? static_cast<int>(search->last()) : 0);
    chart_->setPageStep(chart_->maximum() / 10 + 1);
    chart_->setValue(static_cast<int>(step.value_or(0)));
    if (contents.presentation.shows(Overlay::Search))
        chart_->display(
            search, [&](const Theme& theme) { return Charts::ofSearch(search, theme); },
            Charts::atStep(search, step));
    const QString action = playback.isPlaying()      ? tr("Pause")
                           : playback.waitsAtGreen() ? tr("Go on")
                                                     : tr("Play");
    showPlaying(*play_, playback.isPlaying(), action);
    play_->setEnabled(search || !search.computed());

    const SearchSettings& settings = contents.setup.search;
    const QString automatic = search && !settings.kind
                                  ? tr("Auto: %1").arg(Wording::search(search->plan.kind).toLower())
                                  : SearchEdits::titleOf({});
    if (kind_->itemText(0) != automatic)
        kind_->setItemText(0, automatic);
    kind_->setCurrentIndex(
        static_cast<int>(std::ranges::find(searchChoices, settings.kind) - searchChoices.begin()));
    const bool sweeps = settings.kind != SearchKind::Perceptron;
    step_->setEnabled(sweeps);
    range_->setEnabled(sweeps);
    step_->setValue(!sweeps                    ? std::nullopt
                    : search && !settings.step ? search->plan.sweep.step
                                               : settings.step);
    speed_->setCurrentIndex(speed_->findData(playback.speed()));
    stopAtGreen_->setChecked(contents.presentation.stopAtGreen);
}

} // namespace separatrix::app
