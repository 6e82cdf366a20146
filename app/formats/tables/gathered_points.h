#pragma once

#include "formats/tables/column_roles.h"

#include <deque>

namespace separatrix::app {

/// Which classes of a table to take.
struct WantedClasses {
    QStringList names;      ///< none: all of them, if they are at most two
    bool othersToo = false; ///< all the others as well, however many

    static WantedClasses of(const Choice& choice);
};

/// The points in some rows of a table, before their classes have sides.
struct GatheredPoints {
    struct Entry {
        Point at;
        std::size_t spelling = 0;
    };

    std::deque<std::vector<Entry>> runs; ///< one for each block, so that nothing is copied as they grow
    std::size_t count = 0;
    Spellings spellings;
    QList<Point> markers;
    LineTally unlabelled;
    LineTally incomplete;
    LineTally ofOtherClasses;
    bool passedOverText = false; ///< such as comments
    QString obstacle;            ///< in a sample: why the whole table could not be read so

    /// The points, where `sides` has the side of each class in `classes`.
    PointList labelled(const Spellings::Classes& classes, std::span<const Label> sides) const;
    /// On the rows that were skipped.
    QStringList notes() const;

    Q_DECLARE_TR_FUNCTIONS(GatheredPoints)
};

/// Gives nothing as soon as there are too many classes. Throws FileError for a bad cell, or past the limits.
std::optional<GatheredPoints> gatherPoints(const Table& table, const Roles& roles,
                                           const WantedClasses& wanted, const Progress& progress);
/// The same for a preview: bad rows are left out.
GatheredPoints gatherSample(const Table& table, const Survey& survey, const Roles& roles,
                            const WantedClasses& wanted);

} // namespace separatrix::app
