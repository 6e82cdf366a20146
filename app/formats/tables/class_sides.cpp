#include "formats/tables/class_sides.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

class Sides {
    Q_DECLARE_TR_FUNCTIONS(Sides)
};

/// All the classes but one. The English form is known in every language, since files travel.
QStringList namesOfRest(const QString& name) {
    return {Sides::tr("not %1").arg(name), "not " + name};
}

/// A name for the class that a file does not have yet.
QString counterpartOf(const QString& name, Label side) {
    if (const std::optional<Label> bug = bugNamed(name))
        return Names().of(opposite(*bug));
    if (classNumberOf(name) && sideOfLoneClass(name) == side)
        return side == Label::Positive ? "-1" : "1";
    return namesOfRest(name).front();
}

QString& nameOn(Label side, Names& names) {
    return side == Label::Positive ? names.positive : names.negative;
}

} // namespace

std::optional<qsizetype> indexOfClass(const QList<ClassCount>& classes, const QString& name) {
    auto found = std::ranges::find(classes, name, &ClassCount::name);
    if (found == classes.end())
        found = std::ranges::find(classes, classKeyOf(name),
                                  [](const ClassCount& held) { return classKeyOf(held.name); });
    return found == classes.end() ? std::nullopt : std::optional(found - classes.begin());
}

std::optional<Label> sideNamed(const QString& name, const Names& names) {
    const Names shown = Wording::shown(names);
    for (const bool exactly : {true, false})
        for (const Label side : {Label::Positive, Label::Negative})
            for (const QString& known : {names.of(side), shown.of(side)})
                if (exactly ? name == known : classKeyOf(name) == classKeyOf(known))
                    return side;
    const std::optional<Label> beetles = beetleSideOf(names);
    const std::optional<Label> bug = bugNamed(name);
    if (!beetles || !bug)
        return std::nullopt;
    return bug == Label::Positive ? *beetles : opposite(*beetles);
}

ClassSides openedSides(const QList<ClassCount>& classes, const QString& positive) {
    ClassSides result{std::vector(classes.size(), Label::Negative)};
    if (classes.empty())
        return result;
    const std::optional<qsizetype> chosen =
        positive.isEmpty() ? std::nullopt : indexOfClass(classes, positive);
    const QString& first = classes[0].name;
    if (classes.size() == 1) {
        const Label side = chosen               ? Label::Positive
                           : positive.isEmpty() ? sideOfLoneClass(first)
                                                : Label::Negative;
        result.sides[0] = side;
        nameOn(side, result.names) = first;
        nameOn(opposite(side), result.names) = counterpartOf(first, side);
        return result;
    }
    // A preview's rows may lack a rare class.
    if (!chosen && !positive.isEmpty())
        return {result.sides, {positive, namesOfRest(positive).front()}};
    const qsizetype plus = chosen.value_or(isPositiveBeside(first, classes[1].name) ? 0 : 1);
    result.sides[plus] = Label::Positive;
    result.names.positive = classes[plus].name;
    result.names.negative =
        classes.size() == 2 ? classes[1 - plus].name : namesOfRest(classes[plus].name).front();
    return result;
}

ClassSides pastedSides(const QList<ClassCount>& classes, const Contents& open, const QString& file) {
    const Names& names = open.setup.names;
    const auto isUsed = [&](Label side) {
        const auto isOnSide = [&](const LabelledPoint& point) { return point.label == side; };
        return std::ranges::any_of(open.points, isOnSide) || std::ranges::any_of(open.setup.test, isOnSide);
    };
    std::array<std::optional<Label>, 2> matched;
    for (qsizetype i = 0; i < classes.size(); ++i)
        matched[i] = sideNamed(classes[i].name, names);
    ClassSides result{.names = names};
    for (qsizetype i = 0; i < classes.size(); ++i) {
        const QString& name = classes[i].name;
        const bool bySign = classNumberOf(name) && !classNumberOf(names.positive);
        Label side = sideOfLoneClass(name);
        if (matched[i])
            side = *matched[i];
        else if (matched[1 - i])
            side = opposite(*matched[1 - i]);
        else if (classes.size() == 2)
            side = isPositiveBeside(name, classes[1 - i].name) ? Label::Positive : Label::Negative;
        else if (!bySign && isUsed(side))
            side = opposite(side);
        result.sides.push_back(side);
        if (matched[i] || (bySign && !open.points.empty()))
            continue;
        if (isUsed(side))
            throw FileError(
                file,
                Sides::tr("The class “%1” is neither “%2” nor “%3”. Rename it, or paste into a new document.")
                    .arg(name, Wording::shown(names).positive, Wording::shown(names).negative));
        nameOn(side, result.names) = name;
    }
    return result;
}

Label testSideOf(const QString& name, const Names& training, const QString& file) {
    if (const std::optional<Label> side = sideNamed(name, training))
        return *side;
    for (const Label side : {Label::Positive, Label::Negative})
        if (namesOfRest(training.of(opposite(side))).contains(training.of(side)))
            return side;
    const Names shown = Wording::shown(training);
    throw FileError(file,
                    Sides::tr("The class “%1” is neither “%2” nor “%3”. Test points need the same classes as "
                              "the training points.")
                        .arg(name, shown.positive, shown.negative));
}

} // namespace separatrix::app
