#include "window/panels/layer_panel.h"

#include "language/wording.h"
#include "window/panels/marker_card.h"
#include "window/stages.h"
#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {
namespace {

constexpr int detailIndent = 21;

QString detailOf(LayerId layer, const QList<Key>& keys) {
    QStringList lines;
    for (const Key& key : keys) {
        if (key.layer != layer)
            continue;
        if (key.absence)
            lines.append(Wording::reason(*key.absence));
        else if (layer == LayerId(Overlay::Search) && !key.detail.isEmpty())
            lines.append(key.name + ": " + Wording::unbroken(key.detail));
        else if (!key.detail.isEmpty())
            lines.append(Wording::unbroken(key.detail));
    }
    return lines.join('\n');
}

} // namespace

LayerPanel::LayerPanel(Session& session, PlotView& plot) : session_(session) {
    auto* list = new QWidget;
    auto* rows = new QVBoxLayout(list);
    rows->setContentsMargins(2, 0, 2, 0);
    rows->setSpacing(5);
    for (const LayerId layer : allLayers())
        rows->addWidget(rows_.emplace(layer, makeRow(layer)).first->second.widget);
    rows->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 8);
    column->setSpacing(10);
    column->addLayout(makeStages());
    column->addWidget(scrolling(list), 1);
    column->addWidget(new MarkerCard(session, plot));
    connect(&session.analysis, &LiveAnalysis::updated, this,
            [this] { refresh(keysOf(session_.scene(), windowTheme())); });
    refresh({});
}

QLayout* LayerPanel::makeStages() {
    constexpr std::size_t firstRowLength = 3;
    const std::array strips{new QHBoxLayout, new QHBoxLayout};
    for (std::size_t i = 0; i < stages().size(); ++i) {
        QPushButton* button = textButton(stages()[i].title());
        button->setObjectName(QStringLiteral("stage%1").arg(i + 1));
        button->setProperty("role", "stage");
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, i] {
            enterStage(session_, i);
            stages_[static_cast<qsizetype>(i)]->setChecked(true);
        });
        stages_.append(button);
        strips.at(i < firstRowLength ? 0 : 1)->addWidget(button);
    }
    auto* both = new QVBoxLayout;
    both->setSpacing(4);
    for (QHBoxLayout* strip : strips)
        both->addLayout(strip);
    return both;
}

LayerPanel::Row LayerPanel::makeRow(LayerId layer) {
    Row row{new QWidget, new QCheckBox(layerTitle(layer)), mutedLabel()};
    row.toggle->setObjectName(layerName(layer));
    row.toggle->setFocusPolicy(Qt::TabFocus);
    connect(row.toggle, &QCheckBox::clicked, this,
            [this, id = layer](bool on) { session_.document.showLayer(id, on); });
    row.detail->setFont(windowTheme().font(12));
    row.detail->setContentsMargins(detailIndent, 0, 0, 0);
    row.detail->setMinimumWidth(1);
    auto* column = new QVBoxLayout(row.widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(row.toggle);
    column->addWidget(row.detail);
    const auto addButton = [&](const QString& text, void (LayerPanel::*signal)()) {
        row.button = textButton(text);
        row.button->setObjectName(layerName(layer) + "-button");
        connect(row.button, &QPushButton::clicked, this, signal);
        auto* line = new QHBoxLayout;
        line->setContentsMargins(detailIndent, 2, 0, 0);
        line->addWidget(row.button, 0, Qt::AlignLeft);
        column->addLayout(line);
    };
    if (layer == LayerId(Method::Approximation))
        addButton(tr("Zoom to the sliver"), &LayerPanel::sliverZoomRequested);
    if (layer == LayerId(Overlay::OwnLine))
        addButton(tr("How does it compare?"), &LayerPanel::comparisonRequested);
    return row;
}

void LayerPanel::refresh(const QList<Key>& keys) {
    const Presentation& presentation = session_.document.presentation();
    const std::optional<std::size_t> stage = stageOf(presentation);
    for (qsizetype i = 0; i < stages_.size(); ++i)
        stages_[i]->setChecked(stage == static_cast<std::size_t>(i));
    for (const auto& [id, row] : rows_) {
        const bool on = presentation.layers.contains(id);
        // These join the list once they have been asked for, so that the first window stays calm.
        const Method* method = std::get_if<Method>(&id);
        const bool extra =
            method ? styleOf(*method).group != MethodStyle::Group::Story && *method != Method::LeastSquares
                   : id == LayerId(Overlay::OwnLine) || id == LayerId(Overlay::Disagreement);
        if (extra)
            row.widget->setVisible(on || row.widget->isVisible());
        row.toggle->setChecked(on);
        const QString detail = detailOf(id, keys);
        row.detail->setText(detail);
        row.detail->setVisible(!detail.isEmpty());
        if (row.button)
            row.button->setVisible(
                on && (id != LayerId(Method::Approximation) || session_.analysis.latest()->sliver));
    }
}

} // namespace separatrix::app
