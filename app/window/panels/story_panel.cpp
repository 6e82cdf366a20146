#include "window/panels/story_panel.h"

#include "window/stages.h"
#include "window/widgets/appearance.h"

namespace separatrix::app {

StoryPanel::StoryPanel(Session& session)
    : session_(session),
      column_(new QVBoxLayout(this)),
      sliverButton_(textButton(tr("Zoom to the sliver"))),
      compareButton_(textButton(tr("How does it compare?"))),
      allowance_(new AllowanceControl(session.document)),
      switchBox_(makeSwitches()) {
    setObjectName("story");
    column_->setContentsMargins({});
    column_->setSpacing(5);
    for (std::size_t i = 0; i < stages().size(); ++i) {
        QPushButton* button = textButton(QStringLiteral("%1   %2").arg(i + 1).arg(stages()[i].title()));
        button->setObjectName(QStringLiteral("stage%1").arg(i + 1));
        button->setProperty("role", "stage");
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, i] {
            enterStage(session_, i);
            open(i);
            session_.analysis.schedule();
        });
        stages_.append(button);
        column_->addWidget(button);
    }
    column_->addStretch();
    // Else the switches of every page of a lecture would pile up.
    connect(&session.document, &Document::replaced, this, [this] { open(open_); });
    open(0);
}

QWidget* StoryPanel::makeSwitches() {
    auto* box = new QWidget;
    auto* rows = new QVBoxLayout(box);
    rows->setContentsMargins(10, 2, 2, 6);
    rows->setSpacing(5);
    for (const LayerId layer : allLayers()) {
        rows->addWidget(switches_[layer] = new LayerSwitch(session_.document, layer));
        switches_[layer]->hide();
    }
    rows->addWidget(allowance_);
    sliverButton_->setObjectName("approximation-button");
    compareButton_->setObjectName("own-line-button");
    connect(sliverButton_, &QPushButton::clicked, this, &StoryPanel::sliverZoomRequested);
    connect(compareButton_, &QPushButton::clicked, this, &StoryPanel::comparisonRequested);
    switches_[Method::Approximation]->addBelow(sliverButton_);
    switches_[Overlay::OwnLine]->addBelow(compareButton_);
    return box;
}

void StoryPanel::open(std::size_t stage) {
    open_ = stage;
    offered_ = stages()[stage].layers;
    offered_.insert(stages()[stage].optional.begin(), stages()[stage].optional.end());
    column_->removeWidget(switchBox_);
    column_->insertWidget(static_cast<int>(stage) + 1, switchBox_);
    for (qsizetype i = 0; i < stages_.size(); ++i)
        stages_[i]->setChecked(static_cast<std::size_t>(i) == stage);
}

void StoryPanel::refresh(const Scene& scene, const QList<Key>& keys) {
    const LayerSet& layers = scene.presentation().layers;
    if (const std::optional<std::size_t> stage = stageOf(scene.presentation()); stage && stage != open_)
        open(*stage);
    offered_.insert(layers.begin(), layers.end());
    for (const auto& [layer, row] : switches_) {
        row->setVisible(offered_.contains(layer));
        row->refresh(scene, keys);
    }
    sliverButton_->setVisible(scene.shows(Method::Approximation) && scene.analysis->sliver);
    compareButton_->setVisible(scene.shows(Overlay::OwnLine));
    // On separable points the first stage has no need of it.
    const Outcome<Allowance>& allowance = scene.analysis->allowance;
    const bool matters = allowance && (allowance->allowed > 0 || scene.presentation().allowed);
    allowance_->setVisible(scene.shows(Overlay::ErrorBands) || matters);
    allowance_->refresh(scene, keys);
}

} // namespace separatrix::app
