#pragma once

#include "document/viewport.h"

#include <separatrix/cross_validation.h>
#include <separatrix/grid.h>
#include <separatrix/lines.h>
#include <separatrix/region.h>
#include <separatrix/two_stage.h>
#include <separatrix/weight_space.h>

namespace separatrix::app {

enum class Product : std::uint8_t {
    Search,
    Region,
    Fan,
    MaxMargin,
    OwnLine,
    ViewBoundary,
    Sliver,
    Mistakes,
    Grid,
    RefinedArea,
    Markers,
    Weights,
    CrossValidation,
};

/// What something on show needs computed. Nothing else is.
struct Needs {
    std::set<Product> products;
    std::set<Method> lines;

    void add(const Needs& other);
    friend bool operator==(const Needs&, const Needs&) = default;
};

/// The part of weight space to show.
struct WeightWindow {
    WeightSpace space;
    Rect rect;
    friend bool operator==(const WeightWindow&, const WeightWindow&) = default;
};

/// The part that suits the data.
WeightWindow weightWindowOf(const Dataset& data, const Rect& frame);

/// An immutable snapshot of all that an analysis depends on.
struct Request {
    PointList points;
    Setup setup;
    Needs needs;
    Viewport view;
    std::optional<Point> probe;               ///< where both mean distances are wanted
    std::optional<WeightWindow> weightWindow; ///< unset: chosen to suit the data
    std::uint64_t seed = 1;                   ///< of the cross-validation

    bool operator==(const Request& other) const;
};

struct WeightPicture {
    WeightWindow window;
    Outcome<ErrorMap> errors;
    Outcome<std::vector<Polygon>> zeroError;
    Outcome<std::vector<Segment>> equalMargins;
};

struct Probe {
    Point at;
    MeanDistances distances;
    Decision decision;
};

/// The answer to a request. A product that nothing asked for is NotComputed.
struct Analysis {
    Request request;
    Dataset data = Dataset();
    std::map<Method, Outcome<RatedLine>> lines;
    std::map<Method, Outcome<CrossValidation>> crossValidation;

    Outcome<Search> search;
    Outcome<std::vector<Polygon>> region; ///< in the view
    Outcome<double> regionArea;           ///< in the frame
    Outcome<Point> equalMarginPivot;
    Outcome<Fan> fan;
    Outcome<MaxMargin> maxMargin;
    Outcome<RatedLine> ownLine;
    Outcome<Boundary> viewBoundary;
    Outcome<Segment> sliver; ///< the widest, in the frame
    Outcome<Mistakes> mistakes;
    Outcome<Grid> grid;
    Outcome<Line> gridFit;
    Outcome<std::vector<Polygon>> refinedArea;
    Outcome<double> refinedShare; ///< of the frame
    Outcome<std::vector<Decision>> markers;
    Outcome<Probe> probe;
    Outcome<WeightPicture> weights;

    Outcome<RatedLine> line(Method method) const;
};

/// Answers requests one after another, keeping whatever the next one leaves valid.
class Analyst {
public:
    /// Throws Cancelled once `stop` is requested.
    Analysis analyse(const Request& request, const std::stop_token& stop = {});

private:
    void forgetStale(const Request& request);
    void compute(Product product, const std::stop_token& stop);
    const Outcome<TwoStage>& twoStage(const std::stop_token& stop);

    std::optional<Study> study_;
    Outcome<TwoStage> twoStage_;
    Analysis kept_;
};

} // namespace separatrix::app
