#pragma once

#include "plot/navigable_view.h"
#include "plot/scene.h"
#include "tools/tool.h"

namespace separatrix::app {

/// The main plot: it shows the document, and hands the mouse to a tool.
class PlotView : public NavigableView {
    Q_OBJECT

public:
    PlotView(Document& document, Analyser& analyser, QWidget* parent = nullptr);

    /// The tool must outlive its use here.
    void setTool(Tool* tool);
    /// Cancels the gesture under way; false if there is none.
    bool cancelGesture();
    /// What other parts of the window need of the same analysis.
    void setExtraNeeds(std::function<Needs()> needs) { extraNeeds_ = std::move(needs); }

    Scene scene() const;
    /// What the last picture showed, layer by layer.
    const QList<Key>& keys() const { return keys_; }

Q_SIGNALS:
    void hoveredPointChanged();

protected:
    AxesSpec axesSpec() const override;
    void setWantedView(const Rect& view) override;
    Request request() const override;
    void paintContent(Canvas& canvas) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void hover(std::optional<qsizetype> point);
    void paintTool(Canvas& canvas) const;
    void paintNotices(Canvas& canvas) const;

    Document& document_;
    Tool* tool_ = nullptr;
    std::function<Needs()> extraNeeds_;
    QList<Key> keys_;
    MarkStyle marks_;
    bool pressed_ = false;
    std::optional<Point> brushAt_;
    std::optional<qsizetype> hoveredPoint_;
    QTimer lingerTimer_;
};

} // namespace separatrix::app
