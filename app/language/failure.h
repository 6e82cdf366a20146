#pragma once

#include <QString>

namespace separatrix::app {

/// A sentence for the user on the exception that is being handled, whatever it is. Call it inside a catch.
QString currentFailure();

} // namespace separatrix::app
