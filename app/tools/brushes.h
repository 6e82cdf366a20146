#pragma once

#include "tools/tool.h"

#include <random>

namespace separatrix::app {

/// A tool that works within a radius for as long as the button is held.
class Brush : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Brush)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void linger() override;

protected:
    /// Works once at `pointer`, which has come from `from` since the last time.
    virtual void dab(Draft& draft, const Pointer& pointer, Point from) = 0;
    /// The points within the radius of the way from `from` to the pointer.
    Selection under(const Draft& draft, const Pointer& pointer, Point from) const;
    /// A random offset within `share` of the radius, likelier near the middle.
    Point scatter(const Pointer& pointer, double share);

private:
    void dabAt(const Pointer& pointer);

    Pointer last_;
    std::mt19937 random_;
};

class SprayBrush : public Brush {
public:
    using Brush::Brush;
    ToolInfo info() const override;

protected:
    void dab(Draft& draft, const Pointer& pointer, Point from) override;
};

class EraseBrush : public Brush {
public:
    using Brush::Brush;
    ToolInfo info() const override;

protected:
    void dab(Draft& draft, const Pointer& pointer, Point from) override;
};

class JitterBrush : public Brush {
public:
    using Brush::Brush;
    ToolInfo info() const override;

protected:
    void dab(Draft& draft, const Pointer& pointer, Point from) override;
};

class AttractBrush : public Brush {
public:
    using Brush::Brush;
    ToolInfo info() const override;

protected:
    void dab(Draft& draft, const Pointer& pointer, Point from) override;
};

} // namespace separatrix::app
