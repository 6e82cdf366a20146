#include "window/panels/compare_pane.h"

#include "window/widgets/appearance.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSpinBox>

namespace separatrix::app {
namespace {

enum CompareColumn : std::uint8_t { Name, Formula, Training, Margin, Folds, Test, Columns };

QString blankCell(bool computed) {
    return computed ? QStringLiteral("—") : Wording::shortReason(Absence::NotComputed);
}

/// A tally with ties takes two lines, or it would crowd the equations out.
QString tallyCell(std::size_t errors, std::size_t ties, std::size_t count) {
    return Wording::tally(errors, ties, count).replace(" (", ties > 0 ? "\n(" : " (");
}

QString cellOf(const Outcome<Score>& score) {
    return score ? tallyCell(score->errors(), score->ties(), score->count()) : blankCell(score.computed());
}

QString cellOf(const Outcome<CrossValidation>& folds) {
    if (!folds)
        return blankCell(folds.computed());
    return folds->shortfall ? Wording::shortReason(*folds->shortfall)
                            : tallyCell(folds->errors, folds->ties, folds->tested);
}

/// Errors and ties together on points that the method has not seen; nothing where that is not known.
std::optional<std::size_t> rankOf(const ComparisonRow& row, CompareColumn column) {
    if (column == Test)
        return row.test ? std::optional(row.test->missed()) : std::nullopt;
    const Outcome<CrossValidation>& folds = row.crossValidation;
    return folds && !folds->shortfall ? std::optional(folds->errors + folds->ties) : std::nullopt;
}

} // namespace

ComparePane::ComparePane(Session& session)
    : session_(session),
      note_(mutedLabel()),
      table_(new QTableWidget(0, Columns)),
      shade_(new QCheckBox(tr("Shade where these two disagree"))) {
    table_->setObjectName("comparison");
    table_->setAccessibleName(tr("Comparison of methods"));
    table_->setHorizontalHeaderLabels({tr("Method"), tr("Equation"), tr("Training\nerrors"), tr("Margin"),
                                       tr("Held-out\nerrors"), tr("Test\nerrors")});
    table_->horizontalHeaderItem(Margin)->setToolTip(
        tr("The distance from the line to the nearest point, or to the worst error."));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setTabKeyNavigation(false);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->setWordWrap(false);
    table_->horizontalHeader()->setSectionsClickable(false);

    auto* seed = new QSpinBox;
    seed->setRange(1, std::numeric_limits<int>::max() / 1000);
    seed->setValue(static_cast<int>(session.crossValidationSeed));
    seed->setPrefix(tr("Seed") + ' ');
    seed->setAccessibleName(tr("Seed"));
    connect(seed, &QSpinBox::valueChanged, this, [this](int value) {
        session_.crossValidationSeed = value;
        analysis_.schedule();
    });
    QPushButton* exportButton = textButton(tr("Export…"));
    connect(exportButton, &QPushButton::clicked, this, &ComparePane::exportRequested);
    auto* footer = new QHBoxLayout;
    footer->addWidget(note_, 1);
    footer->addWidget(seed);
    footer->addWidget(exportButton);

    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    column->addLayout(footer);
    column->addWidget(shade_);
    column->addLayout(makePair());

    analysis_.follow([this] { return nextRequest(); });
    connect(&session.document, &Document::changed, &analysis_, &LiveAnalysis::schedule);
    connect(&session.document, &Document::replaced, &analysis_, &LiveAnalysis::abandon);
    connect(&analysis_, &LiveAnalysis::updated, this, &ComparePane::fill);
    fill();
}

QLayout* ComparePane::makePair() {
    Document& document = session_.document;
    shade_->setObjectName("shadeDisagreement");
    shade_->setFocusPolicy(Qt::TabFocus);
    connect(shade_, &QCheckBox::clicked, this,
            [&](bool on) { document.showLayer(Overlay::Disagreement, on); });
    auto* row = new QHBoxLayout;
    for (std::size_t side = 0; side < pair_.size(); ++side) {
        auto* box = pair_.at(side) = new QComboBox;
        box->setAccessibleName(side == 0 ? tr("First method") : tr("Second method"));
        box->setFocusPolicy(Qt::TabFocus);
        for (const Method method : allMethods)
            box->addItem(layerTitle(method), static_cast<int>(method));
        connect(box, &QComboBox::activated, this, [&document, side](int index) {
            document.present([&](Presentation& presentation) {
                presentation.compared.at(side) = allMethods.at(index);
                presentation.layers.insert(Overlay::Disagreement);
            });
        });
        row->addWidget(box);
    }
    return row;
}

bool ComparePane::isSettled() const {
    return analysis_.isSettled() && validated_.size() == allMethods.size();
}

bool ComparePane::isReadyToValidate(Method method) const {
    return !validated_.contains(method) && !(slowOnesWait_ && infoOf(method).mayBeSlow) &&
           analysis_.isCurrent(MethodNeed{method, Aspect::CrossValidation});
}

bool ComparePane::quickRowsAreFilled() const {
    return std::ranges::all_of(allMethods, [this](Method method) {
        return infoOf(method).mayBeSlow || (validated_.contains(method) &&
                                            analysis_.isCurrent(MethodNeed{method, Aspect::CrossValidation}));
    });
}

void ComparePane::showEvent(QShowEvent*) {
    analysis_.schedule();
}

// The quick columns come first. Cross-validation follows a row at a time, and gives way to any edit.
std::optional<Request> ComparePane::nextRequest() {
    if (!isVisible())
        return std::nullopt;
    const Contents contents = session_.document.shown();
    Request request = requestFor(contents, comparisonNeeds(contents));
    request.seed = session_.crossValidationSeed;
    const bool changed = std::exchange(quickRequest_, request) != request;
    if (changed)
        validated_.clear();
    // With this many points the slow methods would take the cores for seconds, so they wait for the others.
    constexpr qsizetype manyPoints = 100'000;
    slowOnesWait_ =
        request.points.size() > manyPoints && (changed || (slowOnesWait_ && !quickRowsAreFilled()));
    if (slowOnesWait_) {
        std::erase_if(request.needs, [](const Need& need) {
            const auto* wanted = std::get_if<MethodNeed>(&need);
            return wanted && infoOf(wanted->method).mayBeSlow;
        });
    }
    if (!changed && !session_.document.gestureStart()) {
        // Each lane takes on one more as soon as it is free.
        std::set<LiveAnalysis::Lane> busy;
        for (const Method method : allMethods)
            if (isReadyToValidate(method) &&
                busy.insert(LiveAnalysis::laneOf(MethodNeed{method, Aspect::CrossValidation})).second)
                validated_.insert(method);
    }
    for (const Method method : validated_)
        request.needs.insert(MethodNeed{method, Aspect::CrossValidation});
    return request;
}

void ComparePane::fill() {
    const Presentation& presentation = session_.document.presentation();
    shade_->setChecked(presentation.shows(Overlay::Disagreement));
    for (std::size_t side = 0; side < pair_.size(); ++side)
        pair_.at(side)->setCurrentIndex(
            pair_.at(side)->findData(static_cast<int>(presentation.compared.at(side))));
    const Analysis& analysis = *analysis_.latest();
    const QString failure = analysis_.failure();
    note_->setText(
        failure.isEmpty()
            ? tr("Held-out errors: each of the %Ln point(s) is tested by a fit to four fifths of them "
                 "that leaves it out. The best are in bold.",
                 nullptr, static_cast<int>(analysis.data.points().size()))
            : failure);
    // With a test set there is no room for the margin, and more to learn from the test.
    const bool tested = !analysis.request.setup.test.empty() && presentation.shows(Overlay::TestPoints);
    table_->setColumnHidden(Test, !tested);
    table_->setColumnHidden(Margin, tested);

    const std::vector<ComparisonRow> rows = comparisonRows(analysis);
    // Else Qt would measure the whole table again after each cell.
    for (QHeaderView* header : {table_->verticalHeader(), table_->horizontalHeader()})
        header->setSectionResizeMode(QHeaderView::Fixed);
    table_->setRowCount(static_cast<int>(rows.size()));
    for (int i = 0; i < table_->rowCount(); ++i)
        fillRow(i, rows[i], analysis.request.setup.frame);
    for (const CompareColumn column : {Folds, Test}) {
        std::size_t best = std::numeric_limits<std::size_t>::max();
        for (const ComparisonRow& row : rows)
            best = std::min(best, rankOf(row, column).value_or(best));
        for (int i = 0; i < table_->rowCount(); ++i) {
            QFont font = table_->font();
            font.setBold(rankOf(rows[i], column) == best);
            table_->item(i, column)->setFont(font);
        }
    }
    for (QHeaderView* header : {table_->verticalHeader(), table_->horizontalHeader()})
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(Formula, QHeaderView::Stretch);
    const auto isReady = [this](Method method) { return isReadyToValidate(method); };
    if (!session_.document.gestureStart() &&
        (std::ranges::any_of(allMethods, isReady) || (slowOnesWait_ && quickRowsAreFilled())))
        analysis_.schedule();
}

void ComparePane::fillRow(int index, const ComparisonRow& row, const Rect& frame) {
    const bool fitted = std::holds_alternative<Method>(row.id);
    const Absence noLine = row.training ? row.line.why() : row.training.why();
    const QStringList cells{layerTitle(row.id),
                            row.line ? Wording::equation(row.line->line, frame)
                                     : Wording::shortReason(noLine),
                            cellOf(row.training),
                            row.line ? Wording::number(row.line->margin, 3) : blankCell(true),
                            fitted ? cellOf(row.crossValidation) : blankCell(true),
                            cellOf(row.test)};
    for (int column = 0; column < Columns; ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        item->setTextAlignment(Qt::AlignVCenter | (column < Training ? Qt::AlignLeft : Qt::AlignRight));
        if (column == Formula)
            item->setToolTip(row.line ? exactEquation(row.line->line, Notation::Text)
                                      : Wording::reason(noLine));
        table_->setItem(index, column, item);
    }
}

} // namespace separatrix::app
