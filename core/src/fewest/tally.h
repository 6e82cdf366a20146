#pragma once

#include "geometry/dataset_details.h"
#include "simd/site_store.h"

namespace separatrix {

/// A site's weight for each point of that class.
constexpr double siteWeightOf(Label label) {
    return -signOf(label);
}

/// A site this heavy is right for every line that counts.
inline constexpr double markerWeight = 2 * maxPoints;

/// Points that stand for a data set, as far as the lines of some question can tell.
struct Roll {
    std::span<const LabelledPoint> points;
    /// Places to which each of those lines gives that class. They enclose the points that are left out.
    std::span<const LabelledPoint> fences = {};
    std::size_t settledErrors = 0; ///< among the points that are left out
};

/// The points as sites about the data's centre, with equal ones merged. Any fences come last.
struct Tally {
    SiteStore store;
    /// The errors that every line makes, and that the sites leave out.
    std::size_t unavoidable = 0;
    /// How far along each axis a site's points may be from it. They get the benefit of that doubt.
    Point blur = {};
};

/// One site for each place, weighing what one class has there more than the other.
Tally netTally(const Dataset::Details& data, const Roll& roll);
/// One site for each class at each place.
Tally fullTally(const Dataset::Details& data, const Roll& roll);

} // namespace separatrix
