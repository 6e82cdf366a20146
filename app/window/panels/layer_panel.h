#pragma once

#include "plot/views/plot_view.h"
#include "window/panels/method_panel.h"
#include "window/panels/story_panel.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace separatrix::app {

/// The story or the methods, and under either a hint on the axes' units and the current marker.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    enum class Part : std::uint8_t { Story, Methods };

    LayerPanel(Session& session, PlotView& plot);

    StoryPanel& story() const { return *story_; }
    Part part() const { return static_cast<Part>(parts_->currentIndex()); }
    void showPart(Part part);

Q_SIGNALS:
    void partChanged();

private:
    QWidget* makeHint();
    void refresh();

    Session& session_;
    StoryPanel* story_;
    MethodPanel* methods_ = nullptr; ///< until it is first shown
    QButtonGroup* tabs_ = new QButtonGroup(this);
    QStackedWidget* parts_ = new QStackedWidget;
    QLabel* swamping_;
    QWidget* hint_;
};

} // namespace separatrix::app
