#include "document/point_delta.h"

#include <bit>

namespace separatrix::app {
namespace {

// Unlike ==, this tells 0 from −0.
bool identical(const LabelledPoint& a, const LabelledPoint& b) {
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    return bits(a.at.x) == bits(b.at.x) && bits(a.at.y) == bits(b.at.y) && a.label == b.label;
}

} // namespace

PointDelta::PointDelta(const PointList& before, const PointList& after) {
    if (before.size() == after.size()) {
        if (!before.isSharedWith(after))
            for (qsizetype i = 0; i < before.size(); ++i)
                if (!identical(before[i], after[i]))
                    changed_.push_back({i, before[i]});
        return;
    }
    qsizetype kept = 0;
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (kept < after.size() && identical(before[i], after[kept]))
            ++kept;
        else
            removed_.push_back({i, before[i]});
    }
    appended_ = after.mid(kept);
}

std::size_t PointDelta::bytes() const {
    return (changed_.capacity() + removed_.capacity()) * sizeof(Entry) + spanOf(appended_).size_bytes();
}

void PointDelta::swapChanged(PointList& points) {
    for (Entry& entry : changed_)
        std::swap(points[entry.index], entry.point);
}

void PointDelta::apply(PointList& points) {
    swapChanged(points);
    if (!removed_.empty())
        points = without(points, removed_, &Entry::index);
    points.append(appended_);
}

void PointDelta::revert(PointList& points) {
    swapChanged(points);
    if (!appended_.empty())
        points.resize(points.size() - appended_.size());
    if (removed_.empty())
        return;
    PointList restored(points.size() + std::ssize(removed_));
    const LabelledPoint* kept = points.constData();
    auto next = removed_.begin();
    qsizetype index = 0;
    for (LabelledPoint& point : restored) {
        point = next != removed_.end() && next->index == index ? (next++)->point : *kept++;
        ++index;
    }
    points = std::move(restored);
}

} // namespace separatrix::app
