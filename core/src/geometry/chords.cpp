#include "geometry/chords.h"

#include "geometry/dataset_details.h"

namespace separatrix {
namespace {

struct ChordEnd {
    double position = 0;
    std::size_t chord = 0;
    auto operator<=>(const ChordEnd&) const = default;
};

/// How far round the edge `p` is, anticlockwise: corner i of cornersOf() is at i.
double positionOnEdge(const Rect& rect, Point p) {
    const Point share = divided(p - Point{rect.x0, rect.y0}, sizeOf(rect));
    return share.x >= share.y ? share.x + share.y : 4 - share.x - share.y;
}

/// From where a chord ends, along the edge, to where the next starts.
struct Link {
    std::size_t next = 0;
    double from = 0;
    double to = 0;
};

/// Ends and starts alternate round the edge, so they pair up in sorted order. Unlike a search for the next
/// start, that holds where rounding has made two of them coincide or swap.
std::vector<Link> linkChords(std::span<const Polyline> chords, const Rect& rect) {
    std::vector<ChordEnd> starts;
    std::vector<ChordEnd> ends;
    double enclosed = 0;
    for (std::size_t i = 0; i < chords.size(); ++i) {
        starts.push_back({positionOnEdge(rect, chords[i].front()), i});
        ends.push_back({positionOnEdge(rect, chords[i].back()), i});
        enclosed += signedArea(chords[i]);
    }
    std::sort(starts.begin(), starts.end());
    std::sort(ends.begin(), ends.end());
    double lead = 0;
    for (std::size_t i = 0; i < chords.size(); ++i)
        lead += starts[i].position - ends[i].position;
    const bool firstCornerInside = std::abs(lead) > 16 * epsilon ? lead < 0 : enclosed < 0;
    if (firstCornerInside) {
        starts.front().position += 4;
        std::rotate(starts.begin(), starts.begin() + 1, starts.end());
    }
    std::vector<Link> links(chords.size());
    for (std::size_t i = 0; i < chords.size(); ++i)
        links[ends[i].chord] = {starts[i].chord, ends[i].position, starts[i].position};
    return links;
}

} // namespace

Point roundingIn(const Rect& rect, Point dataTolerance) {
    const Point own = touchTolerance(rect);
    const Point shares =
        divided({std::max(own.x, dataTolerance.x), std::max(own.y, dataTolerance.y)}, sizeOf(rect));
    // Never so much of the rectangle that it could be seen.
    return sizeOf(rect) * std::min(std::max(shares.x, shares.y) / 2, 1.0 / 4096);
}

Point settledOnEdge(Point p, const Rect& rect, Point tolerance) {
    const auto settle = [](double value, double low, double high, double within) {
        const double nearer = value - low < high - value ? low : high;
        return std::abs(value - nearer) <= within ? nearer : value;
    };
    return {settle(p.x, rect.x0, rect.x1, tolerance.x), settle(p.y, rect.y0, rect.y1, tolerance.y)};
}

void addChords(const Polyline& outline, const Rect& rect, Point tolerance, std::vector<Polyline>& chords) {
    for (const Polyline& piece : clipPolyline(outline, rect)) {
        Point previous = settledOnEdge(piece.front(), rect, tolerance);
        for (const Point vertex : std::span(piece).subspan(1)) {
            const Point p = settledOnEdge(vertex, rect, tolerance);
            if (!alongEdge(rect, previous, p)) {
                if (alongEdge(rect, previous, previous))
                    chords.push_back({previous});
                chords.back().push_back(p);
            }
            previous = p;
        }
    }
}

// The closing step of Weiler–Atherton clipping.
std::vector<Polygon> areasLeftOf(std::span<const Polyline> chords, const Rect& rect) {
    const std::vector<Link> links = linkChords(chords, rect);
    const auto corners = cornersOf(rect);
    std::vector<bool> used(chords.size());
    std::vector<Polygon> areas;
    for (std::size_t first = 0; first < chords.size(); ++first) {
        Polygon outline;
        for (std::size_t i = first; !used[i]; i = links[i].next) {
            used[i] = true;
            outline.insert(outline.end(), chords[i].begin(), chords[i].end());
            for (auto corner = static_cast<unsigned>(links[i].from) + 1; corner < links[i].to; ++corner)
                outline.push_back(corners[corner % corners.size()]);
        }
        tidyOutline(outline);
        if (!outline.empty())
            areas.push_back(std::move(outline));
    }
    return areas;
}

} // namespace separatrix
