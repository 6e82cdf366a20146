#pragma once

#include <separatrix/classifier.h>

namespace separatrix {

/// A line as a classifier. Every method that gives a line is one, so that one rule decides their ties.
class LinearClassifier : public Classifier {
public:
    LinearClassifier(Dataset data, const Line& line) : data_(std::move(data)), line_(line) {}

    std::vector<Verdict> classify(std::span<const Point> queries, const std::stop_token& stop) const override;
    Outcome<Boundary> boundary(const Rect& rect, Point tolerance, const std::stop_token& stop) const override;
    std::optional<Line> line() const override { return line_; }
    Explanation explain(Point query) const override;

protected:
    const Dataset& data() const { return data_; }
    /// The two edges and the strip between them. Both are oriented as the line is.
    static Evidence corridorBetween(const Line& positiveEdge, const Line& negativeEdge, const Rect& rect);

private:
    Dataset data_;
    Line line_;
};

/// A plain LinearClassifier, or the reason why there is no line.
Outcome<Classifier> classifierOf(const Dataset& data, const Outcome<Line>& line);

} // namespace separatrix
