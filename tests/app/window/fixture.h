#pragma once

#include "../formats/helpers.h"
#include "driver.h"

// GoogleTest looks this name up to show a value.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace separatrix::app {

class Window : public testing::Test, protected Driver {
protected:
    void TearDown() override { EXPECT_EQ(dialogMismatches(), 0); }

    const PointList& points() const { return document().points(); }
    /// A click lands on a whole pixel, and so only this near to where it aimed.
    bool isNear(Point a, Point b) const {
        const Point pixel = plot().mapping().pixel();
        return std::abs(a.x - b.x) <= 2 * pixel.x && std::abs(a.y - b.y) <= 2 * pixel.y;
    }

    Scratch scratch;
};

inline testing::AssertionResult says(const QString& text, const QString& part) {
    if (text.contains(part))
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << '"' << text.toStdString() << "\" lacks \"" << part.toStdString() << '"';
}

} // namespace separatrix::app
