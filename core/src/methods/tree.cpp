// CART. The points are sorted once along each axis, and each cut divides both lists in order, so a level of
// the tree takes a few passes. A change of units changes no cut, so the metric plays no part.

#include "contour/borders.h"
#include "contour/outlines.h"
#include "geometry/dataset_details.h"
#include "methods/fitting.h"

#include <separatrix/study.h>

#include <numeric>

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace separatrix {
namespace {

struct TreeNode {
    double threshold = 0;
    std::uint32_t low = 0; ///< the child at or below the threshold, which the other follows; 0 for a leaf
    bool alongY = false;
    Verdict verdict = Verdict::Tie;

    bool leaf() const { return low == 0; }
};

double coordinateOf(Point p, bool alongY) {
    return alongY ? p.y : p.x;
}

/// How much a cut lowers the Gini impurity, but for a factor that is the node's: imbalance² / sizes.
struct GiniGain {
    std::int64_t imbalance = 0; ///< positives below · all − positives · all below
    std::int64_t sizes = 0;     ///< below · above

    /// Exact, so that equal cuts are equal.
    bool exceeds(const GiniGain& other) const {
        __extension__ using Wide = __int128;
        return Wide{imbalance} * imbalance * other.sizes > Wide{other.imbalance} * other.imbalance * sizes;
    }
};

class TreeGrower {
public:
    TreeGrower(std::span<const LabelledPoint> points, std::stop_token stop)
        : spare_(points.size()), stop_(std::move(stop)) {
        forEachIndexIf(points.size() > 4096, 2, [&](std::size_t axis) {
            throwIfStopped(stop_);
            std::vector<LabelledPoint>& list = sorted_[axis];
            list.assign(points.begin(), points.end());
            const auto along = axis == 0 ? &Point::x : &Point::y;
            boost::sort::pdqsort_branchless(list.begin(), list.end(),
                                            [along](const LabelledPoint& a, const LabelledPoint& b) {
                                                return a.at.*along < b.at.*along;
                                            });
        });
    }

    std::vector<TreeNode> grow(std::size_t positives, int depth) && {
        grow(0, 0, spare_.size(), static_cast<std::int64_t>(positives), depth);
        return std::move(nodes_);
    }

private:
    struct Choice {
        GiniGain gain;
        bool alongY = false;
        std::size_t end = 0; ///< of the points below the cut; 0 where there is no cut
        std::int64_t positives = 0;
    };

    void grow(std::size_t node, std::size_t begin, std::size_t end, std::int64_t positives, int depth) {
        const auto count = static_cast<std::int64_t>(end - begin);
        nodes_[node].verdict = verdictOf(static_cast<double>(2 * positives - count), 0);
        if (depth == 0 || positives == 0 || positives == count)
            return;
        throwIfStopped(stop_);
        const Choice cut = bestCut(begin, end, positives);
        if (cut.end == 0)
            return;
        const std::vector<LabelledPoint>& list = sorted_[cut.alongY ? 1 : 0];
        const double below = coordinateOf(list[cut.end - 1].at, cut.alongY);
        const double above = coordinateOf(list[cut.end].at, cut.alongY);
        // Between neighbouring doubles the middle may round up.
        const double threshold = std::min((below + above) / 2, std::nextafter(above, below));
        const auto low = static_cast<std::uint32_t>(nodes_.size());
        nodes_[node] = {threshold, low, cut.alongY};
        nodes_.resize(nodes_.size() + 2);
        if (depth > 1)
            divideOtherList(begin, end, nodes_[node]);
        grow(low, begin, cut.end, cut.positives, depth - 1);
        grow(low + 1, cut.end, end, positives - cut.positives, depth - 1);
    }

    /// Of equal cuts the first: x before y, then the lowest.
    Choice bestCut(std::size_t begin, std::size_t end, std::int64_t positives) const {
        const auto count = static_cast<std::int64_t>(end - begin);
        Choice best;
        double nearlyBest = 0; // spares most cuts the exact comparison
        for (const bool alongY : {false, true}) {
            const std::vector<LabelledPoint>& list = sorted_[alongY ? 1 : 0];
            std::int64_t positivesBelow = 0;
            for (std::size_t i = begin + 1; i < end; ++i) {
                positivesBelow += static_cast<int>(list[i - 1].label == Label::Positive);
                const auto below = static_cast<std::int64_t>(i - begin);
                const GiniGain gain{positivesBelow * count - positives * below, below * (count - below)};
                const double square =
                    static_cast<double>(gain.imbalance) * static_cast<double>(gain.imbalance);
                if (square >= nearlyBest * static_cast<double>(gain.sizes) &&
                    coordinateOf(list[i - 1].at, alongY) < coordinateOf(list[i].at, alongY) &&
                    (best.end == 0 || gain.exceeds(best.gain))) {
                    best = {gain, alongY, i, positivesBelow};
                    nearlyBest = square / static_cast<double>(gain.sizes) * (1 - 8 * epsilon);
                }
            }
        }
        return best;
    }

    /// A stable partition that does not branch on the side, which is a coin toss.
    void divideOtherList(std::size_t begin, std::size_t end, TreeNode cut) {
        std::vector<LabelledPoint>& list = sorted_[cut.alongY ? 0 : 1];
        std::size_t below = begin;
        std::size_t above = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const LabelledPoint point = list[i];
            const auto high = static_cast<std::size_t>(coordinateOf(point.at, cut.alongY) > cut.threshold);
            list[below] = spare_[above] = point;
            below += 1 - high;
            above += high;
        }
        std::copy_n(spare_.begin(), above, &list[below]);
    }

    std::array<std::vector<LabelledPoint>, 2> sorted_;
    std::vector<LabelledPoint> spare_;
    std::vector<TreeNode> nodes_{1};
    std::stop_token stop_;
};

class DecisionTree final : public Classifier {
public:
    explicit DecisionTree(std::vector<TreeNode> nodes) : nodes_(std::move(nodes)) {}

    std::vector<Verdict> classify(std::span<const Point> queries,
                                  const std::stop_token& stop) const override {
        return classifyEach(queries, 8192, stop,
                            [this](Point query) { return descend(query, [](const Comparison&) {}); });
    }

    Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                               const std::stop_token& stop) const override {
        checkView(rect, tolerance);
        std::vector<Border> borders;
        forEachCut(nodes_.front(), rect, 0, [&](const TreeNode& node, const Cut& cut) {
            throwIfStopped(stop);
            addBorders(node, cut.segment, nodes_[node.low], nodes_[node.low + 1], borders);
        });
        // With no detail to lose, simplifying drops only the vertices along a straight run.
        return joinBorders(std::move(borders), *this, rect, tolerance, {}, stop);
    }

    Evidence evidence(const Rect& rect, Point /*tolerance*/, const std::stop_token& stop) const override {
        throwIfStopped(stop);
        Evidence evidence;
        forEachCut(nodes_.front(), rect, 0,
                   [&evidence](const TreeNode&, const Cut& cut) { evidence.cuts.push_back(cut); });
        return evidence;
    }

    Explanation explain(Point query) const override {
        Explanation explanation;
        explanation.verdict =
            descend(query, [&](const Comparison& step) { explanation.path.push_back(step); });
        return explanation;
    }

private:
    template <class Note>
    Verdict descend(Point query, const Note& note) const {
        const TreeNode* node = nodes_.data();
        while (!node->leaf()) {
            const bool above = coordinateOf(query, node->alongY) > node->threshold;
            note({node->alongY, node->threshold, above});
            node = &nodes_[node->low + (above ? 1 : 0)];
        }
        return node->verdict;
    }

    /// Visits the cuts that pass through `box`, each of which runs upwards or to the right.
    void forEachCut(const TreeNode& node, const Rect& box, int depth,
                    const std::function<void(const TreeNode&, const Cut&)>& visit) const {
        if (node.leaf())
            return;
        Rect low = box;
        Rect high = box;
        double& top = node.alongY ? low.y1 : low.x1;
        double& bottom = node.alongY ? high.y0 : high.x0;
        top = bottom = std::clamp(node.threshold, bottom, top);
        if (hasArea(low) && hasArea(high))
            visit(node, {{{high.x0, high.y0}, {low.x1, low.y1}}, depth});
        if (hasArea(low))
            forEachCut(nodes_[node.low], low, depth + 1, visit);
        if (hasArea(high))
            forEachCut(nodes_[node.low + 1], high, depth + 1, visit);
    }

    /// The stretches of `part`, a piece of `cut`, where the leaves on its two sides disagree.
    void addBorders(const TreeNode& cut, const Segment& part, const TreeNode& low, const TreeNode& high,
                    std::vector<Border>& borders) const {
        if (low.leaf() && high.leaf()) {
            if (low.verdict != high.verdict)
                borders.push_back(cut.alongY ? Border{part, high.verdict, low.verdict}
                                             : Border{part, low.verdict, high.verdict});
            return;
        }
        const bool openLow = !low.leaf();
        const TreeNode& opened = openLow ? low : high;
        const auto addWith = [&](std::uint32_t child, const Segment& piece) {
            if (piece.from != piece.to)
                addBorders(cut, piece, openLow ? nodes_[child] : low, openLow ? high : nodes_[child],
                           borders);
        };
        if (opened.alongY == cut.alongY)
            return addWith(opened.low + (openLow ? 1 : 0), part);
        const auto along = opened.alongY ? &Point::y : &Point::x;
        Point junction = part.from;
        junction.*along = std::clamp(opened.threshold, part.from.*along, part.to.*along);
        addWith(opened.low, {part.from, junction});
        addWith(opened.low + 1, {junction, part.to});
    }

    std::vector<TreeNode> nodes_;
};

} // namespace

Outcome<Classifier> fitTree(const Dataset& data, int depth, const std::stop_token& stop) {
    if (depth < 1 || depth > maxTreeDepth)
        throw std::invalid_argument("separatrix: a tree's depth is from 1 to 64");
    if (const auto reason = data.incomplete())
        return *reason;
    return std::make_shared<DecisionTree>(
        TreeGrower(data.points(), stop).grow(data.count(Label::Positive), depth));
}

MethodInfo treeEntry() {
    const auto fit = [](Study& study, std::span<const double> arguments, const std::stop_token& stop) {
        return fitTree(study.data(), static_cast<int>(arguments[0]), stop);
    };
    const auto sweep = [](const Dataset&) {
        // Deeper trees than this seldom have anything left to split.
        std::vector<double> depths(15);
        std::iota(depths.begin(), depths.end(), 1.0);
        return depths;
    };
    const Parameter depth{.name = "depth",
                          .least = 1,
                          .most = maxTreeDepth,
                          .whole = true,
                          .scale = Parameter::Scale::Linear,
                          .defaultFor = [](const Dataset&) { return 3.0; },
                          .sweepFor = sweep};
    return {.id = Method::Tree,
            .name = "tree",
            .fit = fit,
            .parameters = {depth},
            .bends = true,
            .mayBeSlow = true};
}

} // namespace separatrix
