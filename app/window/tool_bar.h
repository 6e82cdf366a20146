#pragma once

#include "window/workspace.h"

#include <QMenuBar>
#include <QSlider>
#include <QToolBar>

namespace separatrix::app {

/// The tools and the commonest actions, and a brush's options while one is in hand.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// The buttons are the actions of `menus`.
    ToolBar(Session& session, Workspace& workspace, const QMenuBar& menus);

    void resizeBrush(int pixels) { radius_->setValue(radius_->value() + pixels); }

private:
    void addBrushOptions(Session& session, Workspace& workspace);

    QSlider* radius_ = new QSlider(Qt::Horizontal);
};

} // namespace separatrix::app
