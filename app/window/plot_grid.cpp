#include "window/plot_grid.h"

#include "plot/figures/grid_columns.h"
#include "plot/panel_title.h"
#include "window/widgets/appearance.h"

namespace separatrix::app {

PlotGrid::PlotGrid(Session& session) : session_(session), theme_(windowTheme()) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumSize(240, 130);
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    addCell();
    grid_->addWidget(cells_.front().box, 0, 0);
    connect(&session.document, &Document::changed, this, &PlotGrid::arrange);
    connect(&session.analysis, &LiveAnalysis::updated, this, &PlotGrid::showTitles);
}

void PlotGrid::addCell() {
    auto* view = new PlotView(session_.document, session_.analysis);
    if (!cells_.empty()) {
        view->setObjectName(QStringLiteral("plot%1").arg(cells_.size() + 1));
        view->follow(plot());
        view->setTool(tool_);
    }
    view->setMinimumSize(1, 1);
    const Cell cell{new QWidget(this), plainLabel(), view};
    cell.title->setObjectName(QStringLiteral("panelTitle%1").arg(cells_.size() + 1));
    cell.title->setAlignment(Qt::AlignCenter);
    cell.title->setWordWrap(false);
    cell.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(cell.box);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(cell.title);
    column->addWidget(view, 1);
    cell.title->hide();
    // Whatever floats over the grid stays on top.
    cell.box->lower();
    connect(view, &PlotView::spaceTapped, &session_.playback, &Playback::toggle);
    cells_.push_back(cell);
}

void PlotGrid::setTool(Tool* tool) {
    tool_ = tool;
    for (const Cell& cell : cells_)
        cell.plot->setTool(tool);
}

bool PlotGrid::cancelGesture() {
    return std::ranges::any_of(cells_, [](const Cell& cell) { return cell.plot->cancelGesture(); });
}

void PlotGrid::setTheme(const Theme& theme) {
    theme_ = theme;
    Theme small = theme;
    small.scale *= panels_ > 4 ? 0.7 : panels_ > 1 ? 0.8 : 1;
    for (const Cell& cell : cells_) {
        cell.plot->setTheme(small);
        cell.title->setFont(small.font(17));
    }
    showTitles();
}

void PlotGrid::resizeEvent(QResizeEvent*) {
    arrange();
    showTitles();
}

void PlotGrid::arrange() {
    const Presentation& shown = session_.document.presentation();
    const std::size_t panels = shown.shows(Overlay::SideBySide) ? methodsIn(shown.layers).size() : 0;
    const int columns = gridColumns(static_cast<int>(panels), size(), 1.15);
    if (panels == panels_ && columns == columns_)
        return;
    panels_ = panels;
    columns_ = columns;
    while (cells_.size() < panels)
        addCell();
    for (int i = 0; i < std::ssize(cells_); ++i) {
        const Cell& cell = cells_[i];
        const bool used = static_cast<std::size_t>(i) < panels;
        grid_->removeWidget(cell.box);
        if (used || i == 0)
            grid_->addWidget(cell.box, i / columns, i % columns);
        cell.box->setVisible(used || i == 0);
        cell.title->setVisible(used);
        cell.plot->setPanel(used ? std::optional<std::size_t>(i) : std::nullopt);
    }
    setTheme(theme_);
}

void PlotGrid::showTitles() {
    const std::vector<Scene> panels = panelsOf(session_.scene());
    for (std::size_t i = 0; i < std::min(panels.size(), cells_.size()); ++i) {
        const PanelTitle title(panels[i]);
        const QFontMetricsF metrics(cells_[i].title->font());
        // A little is left between neighbours.
        const double room = 0.97 * width() / columns_;
        cells_[i].title->setText(title.method(metrics, room) + '\n' + title.errors(metrics, room));
    }
}

} // namespace separatrix::app
