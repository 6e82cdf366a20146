#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Nodes closer than this many pixels would run together, so only every so many are drawn.
constexpr double leastNodeSpacing = 4;

void drawNodes(const Painting& painting, const Grid& grid, double radius) {
    const Point pixel = painting.canvas.mapping().pixel() * painting.theme.scale;
    const auto strideFor = [](double step, double pixelSize) {
        return static_cast<std::size_t>(
            std::clamp(std::ceil(leastNodeSpacing * pixelSize / step), 1.0, 2.0 * maxGridCells));
    };
    const std::size_t columnStride = strideFor(grid.step.x, pixel.x);
    const std::size_t rowStride = strideFor(grid.step.y, pixel.y);
    const Point half = pixel * radius;
    std::vector<LabelledPoint> nodes;
    std::vector<Rect> ties;
    for (std::size_t row = 0; row < grid.ys.size(); row += rowStride) {
        for (std::size_t column = 0; column < grid.xs.size(); column += columnStride) {
            const Point at{grid.xs[column], grid.ys[row]};
            if (grid.at(column, row) == Verdict::Tie)
                ties.push_back({at.x - half.x, at.x + half.x, at.y - half.y, at.y + half.y});
            else
                nodes.push_back({at, static_cast<Label>(grid.at(column, row))});
        }
    }
    drawMarks(painting.canvas, nodes, {MarkStyle::Kind::Pale, radius});
    painting.canvas.fill(ties, painting.theme.muted);
}

/// Colours the nodes of the grid by class, and marks the two rows of separating points.
class GridLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(GridLayer)

public:
    Needs needs(const Scene&) const override { return {Product::Grid}; }

    void paint(const Painting& painting) const override {
        if (!painting.analysis.grid)
            return;
        const Grid& grid = *painting.analysis.grid;
        const Point pixel = painting.canvas.mapping().pixel() * painting.theme.scale;
        const double spacing = std::min(grid.step.x / pixel.x, grid.step.y / pixel.y);
        // Sizes are rounded, so that zooming makes few sprites.
        drawNodes(painting, grid, std::round(std::clamp(spacing, 5.0, 15.0)) / 5);

        std::vector<LabelledPoint> rows;
        rows.reserve(grid.positiveRow.size() + grid.negativeRow.size());
        for (const Point at : grid.positiveRow)
            rows.push_back({at, Label::Positive});
        for (const Point at : grid.negativeRow)
            rows.push_back({at, Label::Negative});
        drawMarks(painting.canvas, rows,
                  {MarkStyle::Kind::Solid, std::round(std::clamp(spacing, 5.0, 12.0)) / 2});
    }

    void describe(const Describing& describing) const override {
        const Analysis& analysis = describing.analysis;
        if (!describing.has(analysis.grid, describing.title()))
            return;
        const std::size_t count = analysis.grid->positiveRow.size() + analysis.grid->negativeRow.size();
        QStringList facts{tr("%Ln separating point(s)", nullptr, static_cast<int>(count))};
        if (analysis.gridFit)
            facts << tr("their fit %1").arg(describing.scene.equation(*analysis.gridFit));
        describing.add(Stroke{describing.theme.muted, 3, Dash::Dots}, describing.title(), facts);
    }

    QString caption(const Scene& scene) const override {
        return textOrReason(scene.analysis->grid, tr("Mean distance gives each node of the grid a class. "
                                                     "Where neighbours differ, they are separating points."));
    }
};

} // namespace

LayerPointer gridLayer() {
    return std::make_shared<GridLayer>();
}

} // namespace separatrix::app
