#include "tools/lasso.h"

#include <algorithm>

namespace separatrix::app {

Lasso::Lasso(const Polygon& outline) : bounds_(*boundsOf(outline)), bands_(outline.size() / 4 + 1) {
    if (bands_.size() <= 2 || bounds_.height() == 0) {
        bands_ = {outline};
        return;
    }
    const double height = bounds_.height() / static_cast<double>(bands_.size());
    // Bands overlap, so that no point lies on the edge of the one that it is tested in.
    for (std::size_t i = 0; i < bands_.size(); ++i) {
        const double bottom = bounds_.y0 + static_cast<double>(i) * height;
        bands_[i] =
            clipPolygon(outline, Rect{bounds_.x0, bounds_.x1, bottom - height / 4, bottom + height * 1.25});
    }
}

std::size_t Lasso::bandOf(double y) const {
    if (bands_.size() == 1)
        return 0;
    const double share = (y - bounds_.y0) / bounds_.height();
    return std::min(bands_.size() - 1, static_cast<std::size_t>(share * static_cast<double>(bands_.size())));
}

bool Lasso::encloses(Point p) const {
    return bounds_.contains(p) && separatrix::encloses(bands_[bandOf(p.y)], p);
}

} // namespace separatrix::app
