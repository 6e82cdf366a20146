#pragma once

#include "formats/tables/choices.h"

#include <map>
#include <string>

namespace separatrix::app {

/// The name of the class in a cell. A number is spelt plainly: 1, not 1.000e+00.
QString classNameIn(std::string_view cell);
/// Equal for two spellings of one class, such as "Жук" and "жук", or "1" and "+1".
QString classKeyOf(const QString& name);
/// The number that the name is, if it is one.
std::optional<double> classNumberOf(const QString& name);

/// The side that a file gives to a class that is alone in it.
Label sideOfLoneClass(const QString& name);
/// Whether `name` is class +1 beside `other`: the larger number, else the beetle, else the first when sorted.
bool isPositiveBeside(const QString& name, const QString& other);

/// Counts the different texts in a column.
class Spellings {
public:
    /// The index of `cell`, in order of first appearance.
    std::size_t add(std::string_view cell, qint64 count = 1);
    /// Adds all of `other`, and returns the index here of each of its texts.
    std::vector<std::size_t> add(const Spellings& other);
    std::size_t size() const { return counts_.size(); }

    struct Classes {
        QList<ClassCount> list;
        std::vector<qsizetype> ofSpelling;
    };
    /// The spellings put together into classes, each named by its first.
    Classes classes() const;

private:
    std::vector<std::string_view> inOrder() const;

    std::map<std::string, std::size_t, std::less<>> indices_;
    std::vector<qint64> counts_;
};

} // namespace separatrix::app
