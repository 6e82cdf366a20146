#include "window/panels/method_panel.h"

#include "language/wording.h"
#include "window/widgets/appearance.h"

#include <QAction>
#include <QTimer>

namespace separatrix::app {
namespace {

enum GridColumn : std::uint8_t { Tick, Title, TrainingErrors, TestErrors, GridColumns };

QString errorsCell(const Outcome<Score>& score) {
    if (!score)
        return score.computed() ? QStringLiteral("—") : Wording::shortReason(score.why());
    // The ties are named in the tooltip, and in the confusion matrix.
    const QString share = Wording::shareMissed(*score);
    return (score->ties() > 0 ? QStringLiteral("%L1+%L2").arg(score->errors()).arg(score->ties())
                              : QStringLiteral("%L1").arg(score->errors())) +
           " (" + share + ')';
}

void showErrors(QLabel& label, const Outcome<Score>& score) {
    label.setText(errorsCell(score));
    QString tip = score ? Wording::errors(*score) : Wording::reason(score.why());
    if (score && score->ties() > 0)
        tip +=
            '\n' + QCoreApplication::translate(
                       "MethodPanel", "A tie is a point that gets neither class, such as one on the line.");
    label.setToolTip(tip);
}

QLabel* errorsLabel(const QString& text = {}) {
    QLabel* label = detailLabel();
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    label->setContentsMargins(2, 0, 0, 0);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setText(text);
    return label;
}

} // namespace

MethodPanel::MethodPanel(Session& session)
    : session_(session),
      trainingHeading_(errorsLabel()),
      testHeading_(errorsLabel(tr("test"))),
      details_(new MethodDetails(session)),
      holdOut_(textButton(tr("Hold out…"))) {
    setObjectName("methods");
    trainingHeading_->setObjectName("errorsHeading");
    grid_->setHorizontalSpacing(5);
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(Title, 1);
    grid_->addWidget(trainingHeading_, 0, TrainingErrors);
    grid_->addWidget(testHeading_, 0, TestErrors);
    int gridRow = 1;
    for (const MethodStyle& style : methodStyles()) {
        // The search's own ends belong to the story.
        if (style.group == MethodStyle::Group::Search && infoOf(style.method).usesSearch)
            continue;
        rows_.emplace(style.method, makeRow(style.method, gridRow));
        // The row between is for the details.
        gridRow += 2;
    }
    grid_->setRowStretch(gridRow, 1);
    grid_->setContentsMargins(0, 0, 4, 0);
    auto* list = new QWidget;
    list->setLayout(grid_);
    details_->setParent(list);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    list_ = scrolling(list);
    column->addWidget(list_, 1);
    column->addLayout(makeSwitches());

    others_.follow([this] { return requestForOthers(); });
    connect(&session.document, &Document::changed, &others_, &LiveAnalysis::schedule);
    connect(&session.document, &Document::replaced, &others_, &LiveAnalysis::abandon);
    connect(&others_, &LiveAnalysis::updated, this, [this] { refresh(session_.scene()); });
}

MethodPanel::Row MethodPanel::makeRow(Method method, int gridRow) {
    const Row row{new QCheckBox, textButton(layerTitle(method)), errorsLabel(), errorsLabel(), gridRow};
    const QString name = QString::fromUtf8(nameOf(method));
    row.shown->setObjectName("tick-" + name);
    row.shown->setAccessibleName(tr("Show %1").arg(layerTitle(method)));
    row.shown->setToolTip(tr("Tick several to compare them."));
    row.shown->setFocusPolicy(Qt::TabFocus);
    row.name->setObjectName("row-" + name);
    row.name->setProperty("role", "method");
    row.name->setCheckable(true);
    row.name->setToolTip("<span>" + layerMeaning(method) + "</span>");
    row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.name->setIconSize({24, 12});
    row.name->setIcon(
        swatchPixmap(windowTheme().strokeOf(method), row.name->iconSize(), devicePixelRatioF()));
    row.training->setObjectName("training-" + name);
    row.test->setObjectName("test-" + name);
    Document& document = session_.document;
    connect(row.shown, &QCheckBox::clicked, this, [&document, method](bool on) {
        document.present([&](Presentation& presentation) {
            if (on && !presentation.shows(presentation.chosen))
                presentation.choose(method);
            presentation.show(method, on);
        });
    });
    connect(row.name, &QPushButton::clicked, this, [this, method] {
        session_.document.present([&](Presentation& presentation) { presentation.choose(method); });
        session_.analysis.schedule();
    });
    grid_->addWidget(row.shown, gridRow, Tick);
    grid_->addWidget(row.name, gridRow, Title);
    grid_->addWidget(row.training, gridRow, TrainingErrors);
    grid_->addWidget(row.test, gridRow, TestErrors);
    return row;
}

QLayout* MethodPanel::makeSwitches() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int place = 0;
    for (const Overlay overlay : {Overlay::ClassColours, Overlay::ErrorCurve, Overlay::SideBySide,
                                  Overlay::Wobble, Overlay::TestPoints}) {
        LayerSwitch* row = switches_[overlay] = new LayerSwitch(session_.document, overlay);
        row->findChild<QCheckBox*>()->setObjectName("methods-" + layerName(overlay));
        grid->addWidget(row, place / 2, place % 2);
        ++place;
    }
    holdOut_->setObjectName("holdOutButton");
    holdOut_->setToolTip(
        "<span>" + tr("Sets some points aside, to judge the methods on points that they have not seen.") +
        "</span>");
    connect(holdOut_, &QPushButton::clicked, this,
            [this] { window()->findChild<QAction*>("holdOut")->trigger(); });
    grid->addWidget(holdOut_, place / 2, place % 2);
    return grid;
}

void MethodPanel::showEvent(QShowEvent*) {
    others_.schedule();
}

std::optional<Request> MethodPanel::requestForOthers() const {
    // A drag has the processor to itself.
    if (!isVisible() || session_.document.gestureStart())
        return std::nullopt;
    Request request = requestFor(session_.document.shown(), {});
    for (const auto& [method, row] : rows_)
        if (!session_.document.presentation().shows(method))
            request.needs.insert(MethodNeed{method, Aspect::Score});
    return request;
}

void MethodPanel::refresh(const Scene& scene) {
    const Presentation& shown = scene.presentation();
    const bool hasTest = !scene.setup().test.empty();
    const bool revealed = hasTest && shown.shows(Overlay::TestPoints);
    testHeading_->setVisible(revealed);
    bool tied = false;
    for (const auto& [method, row] : rows_) {
        const bool on = shown.shows(method);
        const Analysis& analysis =
            on && scene.analysis->scores[method].computed() ? *scene.analysis : *others_.latest();
        row.shown->setChecked(on);
        row.name->setChecked(on && method == shown.chosen);
        row.test->setVisible(revealed);
        // Those that wait for a drag to end are out of date meanwhile.
        for (QLabel* label : {row.training, row.test})
            label->setEnabled(on || !session_.document.gestureStart());
        showErrors(*row.training, analysis.scores[method]);
        showErrors(*row.test, analysis.testScores[method]);
        tied = tied || (analysis.scores[method] && analysis.scores[method]->ties() > 0);
    }
    trainingHeading_->setText(revealed ? tr("training") : tied ? tr("errors+ties") : tr("errors"));
    const auto chosen = rows_.find(shown.chosen);
    details_->setVisible(chosen != rows_.end() && shown.shows(shown.chosen));
    if (!details_->isHidden()) {
        if (std::exchange(detailed_, shown.chosen) != shown.chosen) {
            grid_->removeWidget(details_);
            grid_->addWidget(details_, chosen->second.gridRow + 1, 0, 1, GridColumns);
            // Later, when the list has been laid out anew.
            QTimer::singleShot(0, this, [this] { list_->ensureWidgetVisible(details_, 0, 0); });
        }
        details_->refresh(scene);
    }
    for (const auto& [overlay, row] : switches_)
        row->refresh(scene, {});
    switches_[Overlay::TestPoints]->setEnabled(hasTest);
}

} // namespace separatrix::app
