#pragma once

#include <separatrix/fewest_errors.h>
#include <separatrix/grid.h>
#include <separatrix/memo.h>
#include <separatrix/method.h>
#include <separatrix/rating.h>
#include <separatrix/score.h>
#include <separatrix/search.h>
#include <separatrix/two_stage.h>

namespace separatrix {

/// How many errors a line may make and still count as good.
struct Allowance {
    ErrorBounds fewest;
    std::size_t allowed = 0; ///< never below the fewest
    std::size_t smallerClass = 0;

    /// Whether always answering the larger class is within it, so that no line does clearly better.
    bool coversGuessing() const { return allowed >= smallerClass; }
};

/// Every method on one data set, each computed on first use and kept. One thread at a time may use it.
class Study {
public:
    /// With the default frame and search.
    explicit Study(const Dataset& data);
    /// Throws std::invalid_argument unless isValidFrame(frame).
    Study(Dataset data, const Rect& frame, const SearchSettings& search = {});
    /// A study of `other` with the same settings and test points. Any thread may call it.
    Study on(Dataset other) const;

    const Dataset& data() const { return data_; }
    const Rect& frame() const { return frame_; }
    const SearchSettings& searchSettings() const { return searchSettings_; }
    const Parameters& parameters() const { return parameters_; }
    std::span<const LabelledPoint> testPoints() const { return test_.points(); }

    // Only what depends on a change is computed again, which ends references to it.

    /// Throws as the constructor does.
    void setFrame(const Rect& frame);
    void setSearchSettings(const SearchSettings& search) { searchSettings_ = search; }
    void setParameters(const Parameters& parameters) { parameters_ = parameters; }
    /// Unset, it is defaultAllowance(). Below the fewest errors possible, it counts as those.
    void setAllowedErrors(std::optional<std::size_t> allowed) { allowed_ = allowed; }
    /// Points to score on. They reach no fit. Throws as the constructor of Dataset does.
    void setTestPoints(std::span<const LabelledPoint> points);

    /// The fitted method, or why it does not exist for the data. So too for all that follow.
    const Outcome<Classifier>& classifier(Method method, const std::stop_token& stop = {});
    const Outcome<RatedLine>& line(Method method, const std::stop_token& stop = {});
    /// Inside the frame, to exportTolerance().
    const Outcome<Boundary>& boundary(Method method, const std::stop_token& stop = {});
    /// On the training points.
    const Outcome<Score>& score(Method method, const std::stop_token& stop = {});
    const Outcome<Score>& testScore(Method method, const std::stop_token& stop = {});
    /// A verdict for each query.
    Outcome<std::vector<Verdict>> classify(Method method, std::span<const Point> queries,
                                           const std::stop_token& stop = {});
    /// The line through two points, on its better side.
    Outcome<Classifier> lineThrough(const Segment& handles) const;

    Outcome<Allowance> allowance(const std::stop_token& stop = {}) const;
    /// runSearch() with the settings and the errors allowed.
    const Outcome<Search>& search(const std::stop_token& stop = {});
    /// The same with no errors allowed.
    const Outcome<Search>& strictSearch(const std::stop_token& stop = {});

    /// MeanDistance::of() the data.
    const Outcome<MeanDistance>& meanDistance();
    /// The boundary of mean distance.
    const Outcome<Boundary>& boundary(const std::stop_token& stop = {});
    /// The widestSliver() between that and the approximated line.
    Outcome<Segment> sliver(const std::stop_token& stop = {});
    /// Mean distance over the frame, with the approximated line if there is one.
    const Outcome<TwoStage>& twoStage(const std::stop_token& stop = {});
    /// Each throws as tabulateGrid() does.
    const Outcome<Grid>& grid(GridStep step, const std::stop_token& stop = {});
    Outcome<Line> gridFit(GridStep step, const std::stop_token& stop = {});

private:
    /// What a fit depends on besides the data. What its method does not use is left at the default.
    struct FitInputs {
        std::vector<double> arguments;
        Rect frame;
        SearchSettings search;
        std::optional<std::size_t> allowed;
        friend bool operator==(const FitInputs&, const FitInputs&) = default;
    };
    /// A classifier and what has been derived from it.
    struct Fitted {
        Memo<Outcome<Classifier>, FitInputs> classifier;
        Memo<Outcome<RatedLine>, FitInputs> line;
        Memo<Outcome<Boundary>, FitInputs, Rect> boundary;
        Memo<Outcome<Score>, FitInputs> score;
        Memo<Outcome<Score>, FitInputs> testScore;
    };
    FitInputs inputsOf(Method method) const;

    Dataset data_;
    Dataset test_ = Dataset();
    Rect frame_;
    SearchSettings searchSettings_;
    Parameters parameters_;
    std::optional<std::size_t> allowed_;

    std::map<Method, Fitted> fitted_;
    Memo<Outcome<Search>, SearchSettings> strictSearch_;
    Memo<Outcome<Search>, SearchSettings, std::size_t> search_;
    Memo<Outcome<MeanDistance>> meanDistance_;
    Memo<Outcome<TwoStage>, Rect> twoStage_;
    Memo<Outcome<Grid>, Rect, GridStep> grid_;
};

} // namespace separatrix
