#pragma once

#include "plot/views/plot_view.h"
#include "window/session.h"

#include <QGridLayout>
#include <QLabel>

namespace separatrix::app {

/// The plot, or side by side a small one for each method. All show the same view, and all take the mouse.
class PlotGrid : public QWidget {
    Q_OBJECT

public:
    explicit PlotGrid(Session& session);

    /// The first, which is always there.
    PlotView& plot() const { return *cells_.front().plot; }
    /// The tool must outlive its use here.
    void setTool(Tool* tool);
    /// Cancels the gesture under way; false if there is none.
    bool cancelGesture();
    void setTheme(const Theme& theme);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        QWidget* box;
        QLabel* title;
        PlotView* plot;
    };

    void addCell();
    void arrange();
    void showTitles();

    Session& session_;
    QGridLayout* grid_ = new QGridLayout(this);
    std::vector<Cell> cells_;
    Tool* tool_ = nullptr;
    Theme theme_;
    std::size_t panels_ = 0;
    int columns_ = 1;
};

} // namespace separatrix::app
