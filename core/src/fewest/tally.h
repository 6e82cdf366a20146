#pragma once

#include "distance/site_store.h"
#include "geometry/dataset_details.h"

namespace separatrix {

/// A site's weight for each point of that class.
constexpr double siteWeightOf(Label label) {
    return -signOf(label);
}

/// The points as sites about the data's centre, with equal ones merged.
struct Tally {
    SiteStore store;
    /// The errors that every line makes, and that the sites leave out.
    std::size_t unavoidable = 0;
};

/// One site for each place, weighing what one class has there more than the other.
Tally netTally(const Dataset::Details& data);
/// One site for each class at each place.
Tally fullTally(const Dataset::Details& data);

} // namespace separatrix
