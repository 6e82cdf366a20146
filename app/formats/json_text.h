#pragma once

#include <separatrix/geometry.h>

#include <QString>

#include <string>

// JSON as text, in the order given. QJsonDocument sorts keys, loses -0.0 and gives each number a line.
namespace separatrix::app::json {

inline constexpr std::string_view null = "null";

/// Exact to the bit; null unless finite.
void appendNumber(std::string& text, double value);
std::string number(double value);
std::string integer(std::size_t value);
std::string boolean(bool value);
std::string string(const QString& text);
std::string pair(double first, double second);
std::string point(Point p);
std::string points(std::span<const Point> list);
/// {"x": [x0, x1], "y": [y0, y1]}
std::string rect(const Rect& rectangle);
/// [w0, w1, w2]
std::string weights(const Line& line);

using Members = std::vector<std::pair<std::string_view, std::string>>;
/// On one line.
std::string object(const Members& members);
/// A member a line, for an object that lies `depth` levels deep.
std::string tallObject(const Members& members, std::size_t depth);

template <class Range, class Write>
std::string array(const Range& items, Write write) {
    std::string text = "[";
    for (const auto& item : items)
        (text += text.size() > 1 ? ", " : "") += write(item);
    return text += ']';
}

/// Null where an optional or an outcome has no value.
template <class Maybe, class Write>
std::string orNull(const Maybe& value, Write write) {
    return value ? write(*value) : std::string(null);
}

} // namespace separatrix::app::json
