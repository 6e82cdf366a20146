#include "window/panels/compare_pane.h"

#include "export/comparison.h"
#include "window/appearance.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSpinBox>

namespace separatrix::app {

ComparePane::ComparePane(Session& session)
    : session_(session),
      table_(new QTableWidget(0, 5)),
      shade_(new QCheckBox(tr("Shade where these two disagree"))) {
    table_->setObjectName("comparison");
    table_->setAccessibleName(tr("Comparison of methods"));
    table_->setHorizontalHeaderLabels(
        {tr("Method"), tr("Equation"), tr("Errors"), tr("Margin"), tr("Held-out\nerrors")});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setTabKeyNavigation(false);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(36);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionsClickable(false);

    auto* seed = new QSpinBox;
    seed->setRange(1, std::numeric_limits<int>::max() / 1000);
    seed->setValue(static_cast<int>(session.crossValidationSeed));
    seed->setPrefix(tr("Seed") + ' ');
    seed->setAccessibleName(tr("Seed"));
    connect(seed, &QSpinBox::valueChanged, this, [this](int value) {
        session_.crossValidationSeed = value;
        request();
    });
    QPushButton* exportButton = textButton(tr("Export…"));
    connect(exportButton, &QPushButton::clicked, this, &ComparePane::exportRequested);
    auto* footer = new QHBoxLayout;
    footer->addWidget(
        mutedLabel(tr("Held-out errors come from %1-fold cross-validation.").arg(crossValidationFolds)), 1);
    footer->addWidget(seed);
    footer->addWidget(exportButton);

    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    QLabel* failure = plainLabel({});
    column->addWidget(failure);
    failure->hide();
    connect(&analyser_, &Analyser::ready, failure, [this, failure] {
        failure->setText(analyser_.failure());
        failure->setVisible(!analyser_.failure().isEmpty());
    });
    column->addLayout(footer);
    column->addWidget(shade_);
    column->addLayout(makePair());

    requestTimer_.setSingleShot(true);
    connect(&requestTimer_, &QTimer::timeout, this, &ComparePane::request);
    connect(&session.document, &Document::changed, &requestTimer_, qOverload<>(&QTimer::start));
    connect(&session.document, &Document::replaced, this, [this] {
        analyser_.abandon();
        quickRequest_.reset();
        fill();
    });
    connect(&analyser_, &Analyser::ready, this, [this] {
        fill();
        request();
    });
    fill();
}

QLayout* ComparePane::makePair() {
    Document& document = session_.document;
    shade_->setObjectName("shadeDisagreement");
    shade_->setFocusPolicy(Qt::TabFocus);
    connect(shade_, &QCheckBox::clicked, this,
            [&](bool on) { document.showLayer(LayerId::Disagreement, on); });
    auto* row = new QHBoxLayout;
    for (std::size_t side = 0; side < pair_.size(); ++side) {
        auto* box = pair_.at(side) = new QComboBox;
        box->setAccessibleName(side == 0 ? tr("First method") : tr("Second method"));
        box->setFocusPolicy(Qt::TabFocus);
        for (const Method method : allMethods)
            box->addItem(Wording::method(method), static_cast<int>(method));
        connect(box, &QComboBox::activated, this, [&document, side](int index) {
            document.present([&](Presentation& presentation) {
                presentation.compared.at(side) = allMethods.at(index);
                presentation.layers.insert(LayerId::Disagreement);
            });
        });
        row->addWidget(box);
    }
    return row;
}

bool ComparePane::isSettled() const {
    return !requestTimer_.isActive() && analyser_.isCurrent() &&
           analyser_.latest()->request.needs.products.contains(Product::CrossValidation);
}

void ComparePane::showEvent(QShowEvent*) {
    request();
}

// The quick columns come first. Cross-validation follows when nothing newer waits, and gives way to any edit.
void ComparePane::request() {
    if (!isVisible())
        return;
    const Contents contents = session_.document.shown();
    shade_->setChecked(contents.presentation.layers.contains(LayerId::Disagreement));
    for (std::size_t side = 0; side < pair_.size(); ++side)
        pair_.at(side)->setCurrentIndex(
            pair_.at(side)->findData(static_cast<int>(contents.presentation.compared.at(side))));

    const Request quick = comparisonRequest(contents, session_.crossValidationSeed, false);
    if (std::exchange(quickRequest_, quick) != quick)
        analyser_.request(quick);
    else if (analyser_.isCurrent())
        analyser_.request(comparisonRequest(contents, session_.crossValidationSeed, true),
                          Analyser::Priority::Expendable);
}

void ComparePane::fill() {
    const Analysis& analysis = *analyser_.latest();
    const std::vector<ComparisonRow> rows = comparisonRows(analysis);
    table_->setRowCount(static_cast<int>(rows.size()));
    for (int i = 0; i < table_->rowCount(); ++i) {
        const ComparisonRow& row = rows[i];
        const QString none = QStringLiteral("—");
        QString heldOut =
            row.crossValidation.computed() || !row.method ? none : Wording::shortReason(Absence::NotComputed);
        if (const Outcome<CrossValidation>& tried = row.crossValidation; tried && tried->shortfall)
            heldOut = Wording::shortReason(*tried->shortfall);
        else if (tried)
            heldOut = tr("%1 of %L2").arg(Wording::errors(tried->errors, tried->ties)).arg(tried->tested);
        const QStringList cells{row.title(),
                                row.line ? Wording::equation(row.line->line, analysis.request.setup.frame)
                                         : Wording::shortReason(row.line.why()),
                                row.errors ? Wording::errors(*row.errors, row.ties) : none,
                                row.line ? Wording::number(row.line->margin, 3) : none, heldOut};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment(Qt::AlignVCenter | (column < 2 ? Qt::AlignLeft : Qt::AlignRight));
            if (!row.method)
                item->setFont(windowTheme().font(13, true));
            if (column == 1)
                item->setToolTip(row.line ? exactEquation(row.line->line, Notation::Text)
                                          : Wording::reason(row.line.why()));
            table_->setItem(i, column, item);
        }
    }
}

} // namespace separatrix::app
