#pragma once

#include "window/panels/lesson_panel.h"
#include "window/panels/side_panel.h"
#include "window/plot_area.h"

#include <QSplitter>

namespace separatrix::app {

/// Everything under the tool bar: the lesson, the plot with its caption and timeline, and the side panel.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session& session);
    ~Workspace() override;

    PlotArea& area() const { return *area_; }
    PlotView& plot() const { return area_->plot(); }
    Notices& notices() const { return area_->notices(); }
    SidePanel& sidePanel() const { return *sidePanel_; }
    LessonPanel& lesson() const { return *lesson_; }
    Caption& caption() const { return area_->caption(); }
    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }

    void useTool(std::size_t index);
    /// Adds a marker in the middle of the view, ready for its coordinates to be typed.
    void typeMarker();
    void fit();
    void zoomToSliver();
    /// Large type and thick lines, with the panels out of the way.
    void setPresenting(bool presenting);
    bool isPresenting() const { return presenting_; }
    /// Turns the lesson's page, or else moves the demonstration on.
    void turnPage(int direction);
    /// Nudges the selection, else turns the lesson's page, else steps the search.
    void pressArrow(Point way);
    /// Undoes the most immediate state; false if there is none left.
    bool escape();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void sizeSidePanel();

    Session& session_;
    std::vector<std::unique_ptr<Tool>> tools_;
    PlotArea* area_;
    SidePanel* sidePanel_;
    LessonPanel* lesson_;
    QSplitter* splitter_ = new QSplitter;
    bool presenting_ = false;
};

} // namespace separatrix::app
