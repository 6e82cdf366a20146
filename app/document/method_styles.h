#pragma once

#include <separatrix/method.h>

#include <QString>

namespace separatrix::app {

enum class Dash : std::uint8_t { Solid, Long, Short, Dots, DashDot, DashDotDot };
/// Each theme has its own shade of these. Green and brown belong to the search.
enum class Hue : std::uint8_t { Ink, Slate, Violet, Teal, Orange, Navy, Plum, Green, Brown };

/// How a method is shown and spoken of. No two have the same hue and dash, and those of one hue differ in
/// dash.
struct MethodStyle {
    /// Where it belongs, which decides the lists that offer it.
    enum class Group : std::uint8_t { Search, Story, SingleLine, Course };
    /// The number, besides its errors, by which its line is judged.
    enum class Merit : std::uint8_t { None, MarginGap, Margin };

    Method method;
    Group group;
    const char* sourceTitle;
    const char* sourceSentence;
    Hue hue;
    Dash dash;
    Merit merit = Merit::None;
    /// What each parameter does, in the order of MethodInfo.
    std::vector<const char*> sourceParameterHints;

    QString title() const;
    /// What it does, in words for a beginner.
    QString sentence() const;
    QString parameterHint(std::size_t index) const;
};

/// In the order of menus, lists and legends.
std::span<const MethodStyle> methodStyles();
const MethodStyle& styleOf(Method method);

} // namespace separatrix::app
