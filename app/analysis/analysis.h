#pragma once

#include "analysis/request.h"

#include <separatrix/cross_validation.h>
#include <separatrix/evaluation.h>
#include <separatrix/region.h>

namespace separatrix::app {

/// An outcome for each method; NotComputed until one is set.
template <class T>
class PerMethod {
public:
    const Outcome<T>& operator[](Method method) const { return outcomes_[static_cast<std::size_t>(method)]; }
    Outcome<T>& operator[](Method method) { return outcomes_[static_cast<std::size_t>(method)]; }

private:
    std::array<Outcome<T>, allMethods.size()> outcomes_;
};

/// An area, clipped to a rectangle.
struct Region {
    Rect rect;
    std::vector<Polygon> polygons;
    double area = 0;

    static Region of(const Rect& rect, const std::vector<Polygon>& polygons);
    double share() const { return area / (rect.width() * rect.height()); }
};

/// The regions for some counts of errors from the fewest to those allowed, clipped to a rectangle.
struct Bands {
    Rect rect;
    std::vector<ErrorBand> nested; ///< by rising errors; never empty
};

struct OwnLine {
    RatedLine rated;
    Score training;
    Outcome<Score> test;
};

struct WeightPicture {
    WeightWindow window;
    Outcome<ErrorMap> errors;
    std::size_t allowed = 0;
    Outcome<std::vector<Polygon>> allowedLines;
    Outcome<std::vector<Segment>> equalMargins;
};

/// The answer to a request. What nothing asked for is NotComputed.
struct Analysis {
    Request request;
    Dataset data = Dataset();
    bool answered = false; ///< false before the first result, when `data` is not yet the request's

    PerMethod<RatedLine> lines;
    PerMethod<Score> scores;
    PerMethod<Score> testScores;    ///< with the scores
    PerMethod<Boundary> boundaries; ///< in the view, like the evidence
    PerMethod<Evidence> evidence;
    PerMethod<std::vector<Verdict>> verdicts; ///< of the markers
    PerMethod<Explanation> explanations;      ///< of the probe
    PerMethod<std::vector<Boundary>> wobbles; ///< of fits to resamples
    PerMethod<ErrorCurve> errorCurves;
    PerMethod<CrossValidation> crossValidations;

    Outcome<Allowance> allowance;
    Outcome<Search> search;
    Outcome<Search> strictSearch;    ///< with no errors allowed
    Outcome<Region> region;          ///< in the view, with no more corners than can be seen
    Outcome<Region> frameRegion;     ///< exact
    Outcome<Bands> bands;            ///< in the view
    Outcome<Price> price;            ///< of the probe
    Outcome<Point> equalMarginPivot; ///< with either of the next two
    Outcome<std::vector<Fan>> fans;  ///< of the allowed lines
    Outcome<Fan> strictFan;
    Outcome<OwnLine> ownLine;
    Outcome<Segment> sliver;         ///< the widest, in the frame
    Outcome<Boundary> frameBoundary; ///< of mean distance, with the sliver
    Outcome<Grid> grid;
    Outcome<Line> gridFit; ///< with the grid
    Outcome<Region> refinedArea;
    Outcome<std::vector<Decision>> decisions; ///< the two stages on the markers
    Outcome<WeightPicture> weights;

    /// Takes every result that `other` has.
    void take(const Analysis& other);
};

/// The step on show, which an edit may have left past the end; nothing before the search starts.
std::optional<std::size_t> shownStep(const Presentation& presentation, const Outcome<Search>& search);

} // namespace separatrix::app
