#pragma once

#include "support/random.h"

#include <separatrix/geometry.h>

namespace separatrix {

/// The indices of one class's points, ascending.
std::vector<std::size_t> membersOf(std::span<const LabelledPoint> points, Label label);
/// Fisher–Yates. Unlike std::shuffle it is the same on every platform.
void shuffle(std::span<std::size_t> indices, Random& random);

} // namespace separatrix
