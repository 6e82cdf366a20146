#include "window/panels/weight_pane.h"

#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {

WeightPane::WeightPane(Session& session, const PlotView& plot)
    : view_(new WeightView(session.document, analysis_, plot)) {
    view_->setTheme(plot.theme());
    QToolButton* fit = iconButton("fit", tr("Fit weight space"));
    connect(fit, &QToolButton::clicked, view_, &WeightView::fit);
    QToolButton* exportButton = iconButton("export", tr("Export weight space"));
    connect(exportButton, &QToolButton::clicked, this, &WeightPane::exportRequested);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(10, 6, 8, 8);
    footer->addWidget(mutedLabel(tr("Each point here is a line there. Those within the errors allowed are "
                                    "green; each grey band has more errors than the last. Drag here to "
                                    "move your own line; point at a bug to see the lines through it.")),
                      1);
    footer->addWidget(fit);
    footer->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addLayout(footer);
}

WeightPane::~WeightPane() {
    // The view uses the analysis, which would otherwise go first.
    delete view_;
}

} // namespace separatrix::app
