#include "plot/layers/markers.h"

#include "document/playback.h"

namespace separatrix::app {
namespace {

constexpr qsizetype mostPins = 60;
constexpr qsizetype mostLabelledPins = 8;

void drawSpokes(const Painting& painting, Point from) {
    const PointList& points = painting.scene.contents.points;
    if (points.size() <= qsizetype{mostAdornments})
        for (const LabelledPoint& point : points)
            painting.canvas.draw(Segment{from, point.at},
                                 {mixed(painting.theme.paper, painting.theme.colourOf(point.label), 0.65),
                                  1.3, point.label == Label::Positive ? Dash::Solid : Dash::Short});
}

void drawPin(const Painting& painting, Point at, std::optional<Verdict> verdict) {
    if (painting.canvas.view().contains(at))
        drawMarkerPin(painting.canvas.painter(), painting.theme, painting.canvas.mapping().toPixel(at),
                      verdict);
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
                painting.canvas.label(markers[i], pinRadius + 4,
                                      Wording::verdict(*verdictOf(i), painting.setup().names),
                                      painting.theme.colourOf(*verdictOf(i)));
        }
    }
    if (current) {
        const std::optional<Verdict> verdict =
            probed ? std::optional(analysis.probe->distances.verdict) : std::nullopt;
        if (markers.size() > mostPins)
            drawPin(painting, markers[*current], verdict);
        if (const QStringList lines = findingsAt(painting, markers[*current], probed); !lines.empty())
            painting.canvas.label(markers[*current], pinRadius + 5, lines.join('\n'),
                                  verdict ? painting.theme.colourOf(*verdict) : painting.theme.ink);
    }
    painting.canvas.describe({MarkerSwatch{}, tr("point to classify")});
}

QStringList MarkersLayer::findingsAt(const Painting& painting, Point marker, bool withMeanDistance) {
    const Analysis& analysis = painting.analysis;
    const auto nameOf = [&](Verdict verdict) {
        return Wording::verdict(verdict, painting.setup().names).simplified();
    };
    QStringList lines;
    if (withMeanDistance) {
        const MeanDistances& distances = analysis.probe->distances;
        const auto [nearer, farther] = std::minmax(distances.toPositive, distances.toNegative);
        lines << nameOf(distances.verdict)
              << tr("mean distance %1 against %2")
                     .arg(Wording::distinct(nearer, distances.score()),
                          Wording::distinct(farther, distances.score()));
    }
    const Outcome<Search>& search = analysis.search;
    const std::optional<std::size_t> step = shownStep(painting.scene.contents.presentation, search);
    if (!step || !painting.scene.shows(LayerId::Search))
        return lines;
    for (const auto& [index, method] :
         {std::pair(search->green(), Method::FirstZeroError), {search->brown(), Method::LastZeroError}})
        if (index && *step >= *index)
            lines << Wording::method(method) + ": " +
                         nameOf(classify(analysis.data, search->steps[*index].line, marker));
    return lines;
}

} // namespace separatrix::app
