#pragma once

#include "window/lecture/page_panel.h"
#include "window/lecture/page_strip.h"
#include "window/panels/side_panel.h"
#include "window/plot_area.h"

#include <QSplitter>

namespace separatrix::app {

/// Everything under the tool bar: a page's words, the plot with its caption and timeline, the side panel,
/// and the strip of pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Session& session, Lecture& lecture);
    ~Workspace() override;

    PlotArea& area() const { return *area_; }
    PlotView& plot() const { return area_->plot(); }
    Notices& notices() const { return area_->notices(); }
    SidePanel& sidePanel() const { return *sidePanel_; }
    PageStrip& strip() const { return *strip_; }
    PageEdits& pageEdits() { return pageEdits_; }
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
    void startLesson(const Lesson& lesson);
    void toggleStrip();
    /// Turns the page, or starts the document's lecture, or else moves the demonstration on.
    void turnPage(int direction);
    /// Nudges the selection, else turns the page, else steps the search.
    void pressArrow(Point way);
    /// Undoes the most immediate state; false if there is none left.
    bool escape();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Use : std::uint8_t { Work, Lesson, OwnPage };

    Use use() const;
    void arrange();
    void sizeSidePanel();
    void showStrip();
    void offerKeptEdits(const QList<Sheet::Id>& sets);
    std::optional<QString> askLabel(const QString& text);

    Session& session_;
    Lecture& lecture_;
    std::vector<std::unique_ptr<Tool>> tools_;
    PlotArea* area_;
    SidePanel* sidePanel_;
    PageEdits pageEdits_;
    PagePanel* words_;
    PageStrip* strip_;
    QSplitter* splitter_ = new QSplitter;
    std::size_t lastPointTool_ = 0;
    bool presenting_ = false;
    Use use_ = Use::Work;             ///< what it is arranged for
    std::optional<bool> stripWanted_; ///< unset: when there are pages
};

} // namespace separatrix::app
