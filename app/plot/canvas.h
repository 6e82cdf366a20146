#pragma once

#include "plot/mapping.h"
#include "plot/theme.h"

#include <QPainter>

#include <map>

namespace separatrix::app {

/// What a canvas draws on.
struct Surface {
    enum class Kind : std::uint8_t { Screen, Image, Vector };
    Kind kind = Kind::Screen;
    double pixelRatio = 1;
};

/// A text that the layers want on the plot. It is placed when all of them have drawn.
struct Callout {
    QString text;
    QColor colour;
    /// What it stands beside: one point, or evenly spaced points of a line from its lower end.
    QList<QPointF> spots;
    double standoff = 0;

    bool isOfLine() const { return spots.size() > 1; }
};

/// Draws in data units on the screen and in every figure. It clips the geometry itself, since Qt's SVG
/// output does not, and since a deep zoom takes pixel coordinates past what a painter can handle.
class Canvas {
public:
    Canvas(QPainter& painter, const Mapping& mapping, const Theme& theme, Surface surface);

    QPainter& painter() { return painter_; }
    const Mapping& mapping() const { return mapping_; }
    const Rect& view() const { return mapping_.view(); }
    const Theme& theme() const { return theme_; }
    Surface surface() const { return surface_; }

    void draw(const Line& line, const Stroke& stroke);
    void draw(const Segment& segment, const Stroke& stroke);
    void draw(const Polyline& curve, const Stroke& stroke);
    void draw(const std::vector<Polyline>& curves, const Stroke& stroke);
    void outline(const Polygon& polygon, const Stroke& stroke);
    /// Fills by the odd-even rule.
    void fill(const std::vector<Polygon>& rings, const Fill& fill);
    /// Fills what lies in exactly one of two areas.
    void fillDifference(std::vector<Polygon> first, const std::vector<Polygon>& second, const Fill& fill);
    /// Fills thousands of convex pieces that do not overlap.
    void fillPieces(const std::vector<Polygon>& pieces, const QColor& colour);
    /// Fills many small rectangles with no seams between them.
    void fill(const std::vector<Rect>& cells, const QColor& colour);
    /// A circle of `radius` pixels at theme scale 1.
    void circle(Point centre, double radius, const Stroke& stroke, const QColor& inside = Qt::transparent);
    void cross(Point centre, double radius, const Stroke& stroke);
    /// A ring that the user can drag.
    void handle(Point at, const QColor& colour);

    /// Writes a name on the area around `at`, running from there towards the middle of the plot. If it must
    /// be shortened, it stays distinct from `rivals`.
    void watermark(Point at, const QString& text, const QColor& colour, const QStringList& rivals = {});
    /// A few words in the corner about the plot as a whole.
    void setFootnote(const QString& text) { footnote_ = text; }

    /// Asks for a label somewhere along the line, which a figure with a legend leaves out.
    void label(const Line& line, const QString& text, const QColor& colour);
    void label(const Polyline& curve, const QString& text, const QColor& colour);
    /// Asks for a label `standoff` pixels from a point.
    void label(Point at, double standoff, const QString& text, const QColor& colour);
    /// Marks a spot that labels should not cover.
    void keepClear(Point at, double radius);
    void keepClear(const QRectF& pixels) { clearSpots_.append(pixels); }

    /// Whether a bold line that is already drawn passes within `reach` of that pixel.
    bool hasLineNear(QPointF pixel, double reach) const;
    /// Records that the data's mark at `at` has grown to `radius`, for what is drawn around it later.
    void setMarkRadius(Point at, double radius) { markRadii_[{at.x, at.y}] = radius; }
    double markRadius(Point at, double usual) const;
    const QString& footnote() const { return footnote_; }
    const QList<Callout>& callouts() const { return callouts_; }
    const QList<QRectF>& clearSpots() const { return clearSpots_; }

private:
    QPolygonF toPixels(const std::vector<Point>& points) const;

    QPainter& painter_;
    Mapping mapping_;
    Theme theme_;
    Surface surface_;
    QString footnote_;
    std::map<std::pair<double, double>, double> markRadii_;
    QList<QPolygonF> boldLines_;
    QList<Callout> callouts_;
    QList<QRectF> clearSpots_;
};

QPen penOf(const Stroke& stroke, double scale);
Polygon cornersOf(const Rect& rect);

} // namespace separatrix::app
