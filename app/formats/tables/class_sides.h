#pragma once

// Which class of a table becomes +1 and which −1, on its own or beside points that are open.

#include "formats/tables/class_names.h"

namespace separatrix::app {

struct ClassSides {
    std::vector<Label> sides; ///< one for each class
    Names names;
};

/// By its exact name, or else by any spelling of it.
std::optional<qsizetype> indexOfClass(const QList<ClassCount>& classes, const QString& name);

/// For a table that is opened. More than two classes need `positive`, and the others together are −1.
ClassSides openedSides(const QList<ClassCount>& classes, const QString& positive);

/// For at most two classes that are pasted into `open`. Throws FileError for a class that has no place there.
ClassSides pastedSides(const QList<ClassCount>& classes, const Contents& open, const QString& file);

/// The side of a test point's class. Throws FileError for a class that the training points do not have.
Label testSideOf(const QString& name, const Names& training, const QString& file);

/// The side of the class with that name, as it is stored or as it is shown.
std::optional<Label> sideNamed(const QString& name, const Names& names);

} // namespace separatrix::app
