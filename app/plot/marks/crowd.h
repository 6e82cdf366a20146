#pragma once

#include <separatrix/geometry.h>

#include <QImage>

namespace separatrix::app {

/// Very many points reduced to one for each pixel, so that drawing them costs by the pixel.
class Crowd {
public:
    Crowd(std::span<const LabelledPoint> points, const Rect& view, QSize size);

    /// A transparent image of `size` with a square sprite stamped on each point.
    QImage paint(const QImage& positive, const QImage& negative) const;
    /// A point in the middle of each pixel that has one.
    std::vector<LabelledPoint> points() const;

private:
    template <class Visit>
    void forEachPixel(const Visit& visit) const;

    Rect view_;
    QSize size_;
    /// Positive points less negative ones, doubled, with the lowest bit set where there are any.
    std::vector<std::int32_t> tallies_;
};

} // namespace separatrix::app
