#include "plot/layers/markers.h"

namespace separatrix::app {
namespace {

constexpr qsizetype mostPins = 60;
constexpr qsizetype mostLabelledPins = 8;

void drawSpokes(const Painting& painting, Point from) {
    const PointList& points = painting.scene.contents.points;
    if (points.size() <= qsizetype{mostAdornments})
        for (const LabelledPoint& point : points)
            painting.canvas.draw(Segment{from, point.at}, {withAlpha(painting.theme.colourOf(point.label), 0.6), 1.3,
                                                        point.label == Label::Positive ? Dash::Solid : Dash::Short});
}

void drawPin(const Painting& painting, Point at, std::optional<Verdict> verdict) {
    if (painting.canvas.view().contains(at))
        drawMarkerPin(painting.canvas.painter(), painting.theme, painting.canvas.mapping().toPixel(at), verdict);
    painting.canvas.keepClear(at, pinRadius + 2);
}

void drawSmallMarkers(const Painting& painting, bool classified) {
    const QList<Point>& markers = painting.setup().markers;
    const Point half = painting.canvas.mapping().pixel() * (2 * painting.theme.scale);
    std::vector<LabelledPoint> decided;
    std::vector<Rect> undecided;
    for (qsizetype i = 0; i < markers.size(); ++i) {
        const Point at = markers[i];
        const Verdict verdict = classified ? (*painting.analysis.markers)[i].verdict : Verdict::Tie;
        if (verdict == Verdict::Tie)
            undecided.push_back({at.x - half.x, at.x + half.x, at.y - half.y, at.y + half.y});
        else
            decided.push_back({at, static_cast<Label>(verdict)});
    }
    painting.canvas.fill(undecided, painting.theme.muted);
    drawMarks(painting.canvas, decided, {MarkStyle::Kind::Hollow, markers.size() > 2000 ? 2.0 : 4.0});
}

} // namespace

Needs MarkersLayer::needs(const Scene& scene) const {
    if (!scene.shows(LayerId::MarkerClasses) || scene.contents.setup.markers.empty())
        return {};
    return {{Product::Markers}};
}

void MarkersLayer::paint(const Painting& painting) const {
    const QList<Point>& markers = painting.setup().markers;
    if (markers.empty())
        return;
    const Analysis& analysis = painting.analysis;
    const bool classified = painting.scene.shows(LayerId::MarkerClasses) && analysis.markers &&
                            std::ssize(*analysis.markers) == markers.size();
    const auto verdictOf = [&](qsizetype i) {
        return classified ? std::optional((*analysis.markers)[i].verdict) : std::nullopt;
    };
    const std::optional<qsizetype> current = painting.scene.currentMarker;
    const bool probed = classified && current && analysis.probe;
    if (probed)
        drawSpokes(painting, markers[*current]);

    if (markers.size() > mostPins) {
        drawSmallMarkers(painting, classified);
    } else {
        for (qsizetype i = 0; i < markers.size(); ++i) {
            drawPin(painting, markers[i], verdictOf(i));
            if (classified && !(probed && i == current) && markers.size() <= mostLabelledPins)
                painting.canvas.label(markers[i], pinRadius + 4, Wording::verdict(*verdictOf(i), painting.setup().names),
                                   painting.theme.colourOf(*verdictOf(i)));
        }
    }
    if (probed) {
        const MeanDistances& distances = analysis.probe->distances;
        const Names& names = painting.setup().names;
        const QString text = tr("%1\nmean distance %2 against %3").arg(Wording::verdict(distances.verdict, names).simplified(),
            Wording::distinct(std::min(distances.toPositive, distances.toNegative), distances.score()),
            Wording::distinct(std::max(distances.toPositive, distances.toNegative), distances.score()));
        drawPin(painting, markers[*current], distances.verdict);
        painting.canvas.label(markers[*current], pinRadius + 5, text, painting.theme.colourOf(distances.verdict));
    }
    painting.canvas.describe({MarkerSwatch{}, tr("point to classify")});
}

} // namespace separatrix::app
