#pragma once

#include "export/export.h"
#include "window/panels/layer_panel.h"
#include "window/panels/weight_pane.h"
#include "window/widgets/notices.h"

#include <QTabWidget>

namespace separatrix::app {

enum class Pane : std::uint8_t { Points, Compare, Weights };

/// The layers, and beside them a tab for each pane that has been asked for.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    SidePanel(Session& session, PlotView& plot, Notices& notices);

    void setTheme(const Theme& theme);
    void showLayers();
    void showPart(LayerPanel::Part part);
    void toggle();
    /// Opens the pane if need be, and brings it to the front.
    QWidget& showPane(Pane pane);
    /// Closes the pane if it is the one on show, else shows it.
    void togglePane(Pane pane);
    bool showsPane(Pane pane) const;
    /// Null unless it is open.
    WeightPane* weightPane() const { return findChild<WeightPane*>(); }

    struct Arrangement {
        std::vector<Pane> panes;
        int current = 0;
        bool hidden = false;
        LayerPanel::Part part = LayerPanel::Part::Story;
    };
    Arrangement arrangement() const;
    /// Opens the same tabs in a panel that has none yet.
    void arrange(const Arrangement& arrangement);
    /// For the tab on show.
    int preferredWidth() const;

Q_SIGNALS:
    void sliverZoomRequested();
    void exportRequested(separatrix::app::Subject subject);
    /// Another tab is on show, or the panel came back.
    void paneChanged();

private:
    void open(Pane pane);
    void closeTab(int index);

    Session& session_;
    PlotView& plot_;
    Notices& notices_;
    LayerPanel* layers_;
    double scale_ = 1;
    std::map<Pane, QWidget*> panes_;
    bool shownForPane_ = false;
};

} // namespace separatrix::app
