#pragma once

#include <separatrix/classifier.h>

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace separatrix {

class Study;

enum class Method : std::uint8_t {
    FirstZeroError, ///< the first line of the search that separates the classes
    LastZeroError,  ///< the last one
    EqualMargins,   ///< of the search's lines from green to brown, the one with the smallest margin gap
    Perceptron,     ///< where the perceptron stops, at zero errors or at its limit
    LeastSquares,
    MaxMargin,
    NearestCentroid,
    Approximation,
    MeanDistance,
    FewestErrors,
    Logistic,
    SoftMargin,
    KernelSvm,
    Neighbours,
    Lda,
    Qda,
    Tree,
};
inline constexpr std::array allMethods{Method::FirstZeroError,
                                       Method::LastZeroError,
                                       Method::EqualMargins,
                                       Method::Perceptron,
                                       Method::LeastSquares,
                                       Method::MaxMargin,
                                       Method::NearestCentroid,
                                       Method::Approximation,
                                       Method::MeanDistance,
                                       Method::FewestErrors,
                                       Method::Logistic,
                                       Method::SoftMargin,
                                       Method::KernelSvm,
                                       Method::Neighbours,
                                       Method::Lda,
                                       Method::Qda,
                                       Method::Tree};
/// The methods that give a line without a search.
inline constexpr std::array singleLineMethods{Method::LeastSquares, Method::MaxMargin,
                                              Method::NearestCentroid, Method::Approximation};

/// A number that tunes a method.
struct Parameter {
    enum class Scale : std::uint8_t { Linear, Logarithmic };

    std::string_view name;
    double least = 0;
    double most = 0;
    bool whole = false;
    Scale scale = Scale::Logarithmic;
    double (*defaultFor)(const Dataset&) = nullptr;
    /// Some twenty rising values that cover all that is worth seeing on the data.
    std::vector<double> (*sweepFor)(const Dataset&) = nullptr;

    bool allows(double value) const;
};

/// All that the library knows of a method. Sliders, options, caches and tables follow from it.
struct MethodInfo {
    /// `arguments` has a value for each parameter. Both classes have points.
    using Fit = Outcome<Classifier> (*)(Study& study, std::span<const double> arguments,
                                        const std::stop_token& stop);

    Method id;
    std::string_view name; ///< in files and on the command line, such as "least-squares"
    Fit fit = nullptr;
    std::vector<Parameter> parameters;
    bool bends = false;            ///< its boundary need not be a line
    bool measuresDistance = false; ///< so the metric matters
    bool usesFrame = false;
    bool usesSearch = false;
    bool mayBeSlow = false; ///< its fit costs far more than a few passes over the points
    /// A method with no settings that is fitted on the way to this one.
    std::optional<Method> restsOn;
};

const MethodInfo& infoOf(Method method);
std::string_view nameOf(Method method);
/// Nothing for an unknown name.
std::optional<Method> methodNamed(std::string_view name);

/// The values chosen for methods' parameters. The others keep their defaults.
class Parameters {
public:
    using Values = std::map<std::pair<Method, std::string>, double>;

    /// Throws std::invalid_argument unless the method has that parameter, and it allows the value.
    void set(Method method, std::string_view name, double value);
    /// Back to the default.
    void reset(Method method, std::string_view name);
    const Values& chosen() const { return chosen_; }
    /// A value for each of the method's parameters, in order.
    std::vector<double> argumentsOf(Method method, const Dataset& data) const;

    friend bool operator==(const Parameters&, const Parameters&) = default;

private:
    Values chosen_;
};

} // namespace separatrix
