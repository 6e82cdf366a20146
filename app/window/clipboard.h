#pragma once

#include "language/wording.h"
#include "window/files/files.h"
#include "window/session.h"
#include "window/widgets/notices.h"

#include <QMenu>

namespace separatrix::app {

/// Copying and pasting points and equations.
class Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    Clipboard(Session& session, Notices& notices, Files& files)
        : session_(session), notices_(notices), files_(files) {}

    /// The selection, or every point, test points last, if nothing is selected. False if that was cancelled.
    bool copyForSpreadsheet();
    void copyForNumpy();
    void paste();
    /// Fills `menu` with an action for each line.
    void listEquations(QMenu& menu, Notation notation);

private:
    bool copyPoints(const std::function<QString(const PointList&, const Setup&)>& write);
    void copyEquation(const Outcome<Line>& line, Notation notation);

    Session& session_;
    Notices& notices_;
    Files& files_;
};

} // namespace separatrix::app
