#include "formats/tables/class_names.h"

#include "formats/text/cell_text.h"
#include "language/number_text.h"

#include <QHash>

namespace separatrix::app {

QString classNameIn(std::string_view cell) {
    if (cell.find_first_of(".,eE") != std::string_view::npos)
        if (const auto number = parseNumber(cell, DecimalMark::Unknown))
            return QString::fromStdString(numberText(*number + 0.0));
    return nameIn(cell);
}

std::optional<double> classNumberOf(const QString& name) {
    return parseNumber(name.toStdString(), DecimalMark::Unknown);
}

QString classKeyOf(const QString& name) {
    if (const auto number = classNumberOf(name))
        return QString::fromStdString(numberText(*number + 0.0));
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

Label sideOfLoneClass(const QString& name) {
    if (const auto number = classNumberOf(name))
        return *number > 0 ? Label::Positive : Label::Negative;
    return bugNamed(name).value_or(Label::Positive);
}

bool isPositiveBeside(const QString& name, const QString& other) {
    const auto number = classNumberOf(name);
    const auto otherNumber = classNumberOf(other);
    if (number && otherNumber && *number != *otherNumber)
        return *number > *otherNumber;
    const bool beetle = bugNamed(name) == Label::Positive;
    if (beetle != (bugNamed(other) == Label::Positive))
        return beetle;
    return std::pair(classKeyOf(name), name) < std::pair(classKeyOf(other), other);
}

std::size_t Spellings::add(std::string_view cell, qint64 count) {
    auto found = indices_.find(cell);
    if (found == indices_.end()) {
        found = indices_.emplace(cell, counts_.size()).first;
        counts_.push_back(0);
    }
    counts_[found->second] += count;
    return found->second;
}

std::vector<std::size_t> Spellings::add(const Spellings& other) {
    std::vector<std::size_t> indices;
    for (const std::string_view text : other.inOrder())
        indices.push_back(add(text, other.counts_[indices.size()]));
    return indices;
}

std::vector<std::string_view> Spellings::inOrder() const {
    std::vector<std::string_view> texts(size());
    for (const auto& [text, index] : indices_)
        texts[index] = text;
    return texts;
}

Spellings::Classes Spellings::classes() const {
    QStringList names;
    QStringList keys;
    for (const std::string_view text : inOrder()) {
        names << classNameIn(text);
        keys << classKeyOf(names.back());
    }
    // "A" and "a" with nothing else are two classes, as in genetics, and not a slip.
    if (names.size() == 2 && keys[0] == keys[1] && !bugNamed(names[0]))
        keys = names;
    Classes classes;
    QHash<QString, qsizetype> indexOfKey;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (!indexOfKey.contains(keys[i])) {
            indexOfKey[keys[i]] = classes.list.size();
            classes.list.append({names[i]});
        }
        classes.ofSpelling.push_back(indexOfKey[keys[i]]);
        classes.list[classes.ofSpelling.back()].count += counts_[static_cast<std::size_t>(i)];
    }
    return classes;
}

} // namespace separatrix::app
