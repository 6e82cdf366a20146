#pragma once

#include <separatrix/boundary.h>
#include <separatrix/rating.h>
#include <separatrix/search.h>

#include <array>
#include <map>
#include <string_view>

namespace separatrix {

enum class Method : std::uint8_t {
    FirstZeroError, ///< the search's green line
    LastZeroError,  ///< its brown line
    EqualMargins,   ///< its zero-error line with the smallest margin gap
    Perceptron,     ///< where the perceptron stops, at zero errors or at its limit
    LeastSquares,
    MaxMargin,
    NearestCentroid,
    Approximation,
    MeanDistance,
};
inline constexpr std::array allMethods{Method::FirstZeroError,  Method::LastZeroError, Method::EqualMargins,
                                       Method::Perceptron,      Method::LeastSquares,  Method::MaxMargin,
                                       Method::NearestCentroid, Method::Approximation, Method::MeanDistance};
/// The methods that give a line without a search.
inline constexpr std::array singleLineMethods{Method::LeastSquares, Method::MaxMargin,
                                              Method::NearestCentroid, Method::Approximation};

/// The name in files and on the command line, such as "least-squares".
std::string_view nameOf(Method method);
/// Nothing for an unknown name.
std::optional<Method> methodNamed(std::string_view name);

/// Every method on one data set, each computed on first use and kept. One thread at a time may use it.
class Study {
public:
    /// With the default frame and search.
    explicit Study(const Dataset& data);
    /// Throws std::invalid_argument unless isValidFrame(frame).
    Study(Dataset data, const Rect& frame, const SearchSettings& search = {});

    const Dataset& data() const { return data_; }
    const Rect& frame() const { return frame_; }
    const SearchSettings& searchSettings() const { return searchSettings_; }
    /// Each forgets only what depends on the change, and ends references to it. setFrame() throws as the
    /// constructor does.
    void setFrame(const Rect& frame);
    void setSearchSettings(const SearchSettings& search);

    /// runSearch() with the settings.
    const Outcome<Search>& search(const std::stop_token& stop = {});
    /// MeanDistance::of() the data.
    const Outcome<MeanDistance>& meanDistance();
    /// The curve inside the frame, to exportTolerance().
    const Outcome<Boundary>& boundary(const std::stop_token& stop = {});
    /// The method's line, or why it has none.
    const Outcome<RatedLine>& line(Method method, const std::stop_token& stop = {});
    /// The method's verdict for each finite query, or why the method does not exist for the data.
    Outcome<std::vector<Verdict>> classify(Method method, std::span<const Point> queries,
                                           const std::stop_token& stop = {});

private:
    Dataset data_;
    Rect frame_;
    SearchSettings searchSettings_;
    Outcome<Search> search_;
    Outcome<MeanDistance> meanDistance_;
    Outcome<Boundary> boundary_;
    std::map<Method, Outcome<RatedLine>> lines_;
};

} // namespace separatrix
