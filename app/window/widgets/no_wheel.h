#pragma once

#include <QWheelEvent>

namespace separatrix::app {

/// A control for a panel that scrolls, where it would else take the wheel as it passes under the pointer.
template <class Control>
class NoWheel final : public Control {
public:
    using Control::Control;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace separatrix::app
