#pragma once

#include "formats/tables/survey.h"

namespace separatrix::app {

/// The columns that make points.
struct Roles {
    std::size_t x = 0;
    std::size_t y = 0;
    std::optional<std::size_t> label;
};

struct RoleFinding {
    std::optional<Roles> roles;        ///< unset where there are not two columns for the axes
    bool ambiguous = false;            ///< other roles fit as well, and these are only a suggestion
    bool tentative = false;            ///< more rows could show something else
    bool classInDoubt = false;         ///< the ambiguity is over which column is the class
    std::vector<std::size_t> setAside; ///< the columns that were never in the running
    bool worthANote = false;           ///< something was passed over that the user may have meant
};

/// The column with that name or, failing that, with that number from 1.
std::optional<std::size_t> columnNamed(const Table& table, const QString& name);
/// Completes `choice`. Throws FileError if it names a column that is not there, or one column twice.
RoleFinding findRoles(const Table& table, const Survey& survey, const Choice& choice);
/// The axes of a file of queries: as chosen, else by the names in `training`, else as in `layout`, else the
/// only two columns that fit.
RoleFinding findQueryRoles(const Table& table, const Survey& survey, const Names& training,
                           const ColumnLayout& layout, const Choice& choice);
/// The axes as for queries, and the class: titled or placed as in `layout`, else the column with the classes
/// of `training`.
RoleFinding findTestRoles(const Table& table, const Survey& survey, const Names& training,
                          const ColumnLayout& layout, const Choice& choice);

} // namespace separatrix::app
