#include "window/panels/layer_panel.h"

#include "language/wording.h"
#include "window/panels/marker_card.h"
#include "window/widgets/appearance.h"

#include <QAction>

namespace separatrix::app {

LayerPanel::LayerPanel(Session& session, PlotView& plot)
    : session_(session), story_(new StoryPanel(session)), swamping_(plainLabel()), hint_(makeHint()) {
    auto* tabs = new QHBoxLayout;
    tabs->setSpacing(0);
    for (const auto& [name, title] :
         {std::pair("storyTab", tr("The story")), {"methodsTab", tr("Methods")}}) {
        QPushButton* tab = textButton(title);
        tab->setObjectName(name);
        tab->setProperty("role", "part");
        tab->setCheckable(true);
        tabs_->addButton(tab, tabs->count());
        tabs->addWidget(tab);
    }
    parts_->addWidget(scrolling(story_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->setSpacing(8);
    column->addLayout(tabs);
    column->addWidget(parts_, 1);
    column->addWidget(hint_);
    column->addWidget(new MarkerCard(session, plot));
    connect(tabs_, &QButtonGroup::idClicked, this, [this](int part) { showPart(static_cast<Part>(part)); });
    connect(&session.analysis, &LiveAnalysis::updated, this, &LayerPanel::refresh);
    showPart(Part::Story);
}

QWidget* LayerPanel::makeHint() {
    auto* hint = new QFrame;
    hint->setProperty("role", "notice");
    swamping_->setObjectName("swamping");
    swamping_->setProperty("detail", true);
    QPushButton* button = textButton(tr("Standardise axes"));
    button->setObjectName("standardiseButton");
    button->setToolTip(
        "<span>" + tr("Measures each axis in units of its own spread, so that both have a say.") + "</span>");
    connect(button, &QPushButton::clicked, this,
            [this] { window()->findChild<QAction*>("standardise")->trigger(); });
    auto* column = new QVBoxLayout(hint);
    column->setContentsMargins(10, 6, 10, 8);
    column->addWidget(swamping_);
    column->addWidget(button, 0, Qt::AlignLeft);
    return hint;
}

void LayerPanel::showPart(Part part) {
    // Its many rows would double the time that the program takes to start.
    if (part == Part::Methods && methods_ == nullptr)
        parts_->addWidget(methods_ = new MethodPanel(session_));
    parts_->setCurrentIndex(static_cast<int>(part));
    tabs_->button(parts_->currentIndex())->setChecked(true);
    refresh();
    Q_EMIT partChanged();
}

void LayerPanel::refresh() {
    const Scene scene = session_.scene();
    if (part() == Part::Story)
        story_->refresh(scene, keysOf(scene, windowTheme()));
    else
        methods_->refresh(scene);
    const bool measuring = std::ranges::any_of(needsOf(scene), [](const Need& need) {
        const auto* wanted = std::get_if<MethodNeed>(&need);
        return wanted && infoOf(wanted->method).measuresDistance;
    });
    const std::optional<QString> note =
        measuring ? Wording::swamping(scene.analysis->data, scene.setup().names) : std::nullopt;
    swamping_->setText(note.value_or(QString()));
    hint_->setVisible(note.has_value());
}

} // namespace separatrix::app
