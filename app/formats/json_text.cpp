#include "formats/json_text.h"

#include "formats/number_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace separatrix::app::json {
namespace {

std::string joined(const Members& members, const std::string& between) {
    std::string text;
    for (const auto& [key, value] : members)
        text.append(text.empty() ? "" : between).append("\"").append(key).append("\": ").append(value);
    return text;
}

} // namespace

void appendNumber(std::string& text, double value) {
    if (!std::isfinite(value))
        text += null;
    else if (value == 0 && std::signbit(value))
        text += "-0.0"; // Parsers take -0 for the integer.
    else
        app::appendNumber(text, value);
}

std::string number(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

std::string integer(std::size_t value) {
    return std::to_string(value);
}

std::string boolean(bool value) {
    return value ? "true" : "false";
}

std::string string(const QString& text) {
    const QByteArray inArray = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return inArray.sliced(1, inArray.size() - 2).toStdString();
}

std::string pair(double first, double second) {
    return array(std::array{first, second}, number);
}

std::string point(Point p) {
    return pair(p.x, p.y);
}

std::string points(std::span<const Point> list) {
    return array(list, point);
}

std::string rect(const Rect& rectangle) {
    return object({{"x", pair(rectangle.x0, rectangle.x1)}, {"y", pair(rectangle.y0, rectangle.y1)}});
}

std::string weights(const Line& line) {
    return array(std::array{line.w0, line.w1, line.w2}, number);
}

std::string object(const Members& members) {
    return '{' + joined(members, ", ") + '}';
}

std::string tallObject(const Members& members, std::size_t depth) {
    const std::string margin = '\n' + std::string(2 * depth, ' ');
    return '{' + margin + "  " + joined(members, ',' + margin + "  ") + margin + '}';
}

} // namespace separatrix::app::json
