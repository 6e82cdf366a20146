#pragma once

#include "analysis/live_analysis.h"
#include "document/document.h"

#include <QCoreApplication>

namespace separatrix::app {

/// The mouse, in data units.
struct Pointer {
    Point at;
    Point pixel;      ///< the size of a pixel
    double reach = 8; ///< how many pixels from its centre a point can be picked
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    double squaredPixelsTo(Point p) const {
        const Point offset{(p.x - at.x) / pixel.x, (p.y - at.y) / pixel.y};
        return offset.x * offset.x + offset.y * offset.y;
    }
};

/// What the tools share, and the tool bar sets.
struct ToolSettings {
    Label sprayed = Label::Positive;
    double brushRadius = 40; ///< in pixels
    bool snap = false;
    std::vector<Polygon> penMarks;
};

struct ToolContext {
    Document& document;
    const LiveAnalysis& analysis;
    ToolSettings& settings;

    /// The nearest grid node when snapping, else `p` with no more digits than a pixel can mean.
    Point placed(Point p, Point pixel) const;
};

struct ToolInfo {
    QString name;
    QString hint;
    QString icon;
    Qt::Key shortcut = Qt::Key_1;
    Qt::CursorShape cursor = Qt::CrossCursor;
    bool isBrush = false;
    bool forLectures = false; ///< it has no place on the tool bar
    /// Choosing it again puts it away, since the screen may have no tool bar to choose another from.
    bool toggles = false;
};

/// A way to use the mouse on the plot. From press to release is one undo step.
class Tool {
public:
    explicit Tool(const ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    virtual ToolInfo info() const = 0;
    virtual void activate() {}
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Called about thirty times a second while a brush is held down.
    virtual void linger() {}
    virtual void cancel() { context_.document.cancelGesture(); }
    /// The outline of a selection being made.
    virtual Polygon outline() const { return {}; }

    const ToolContext& context() const { return context_; }

private:
    ToolContext context_;
};

/// Lets the user change a text; nothing if they cancel.
using AskText = std::function<std::optional<QString>(const QString&)>;

/// Every tool, in the order of the tool bar.
std::vector<std::unique_ptr<Tool>> makeTools(const ToolContext& context, const AskText& askText);

/// A round step of about one pixel along each axis.
GridStep pixelStep(Point pixel);

} // namespace separatrix::app
