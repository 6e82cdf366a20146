#pragma once

#include "formats/file_error.h"

#include <separatrix/geometry.h>

#include <QCoreApplication>

#include <simdjson.h>

#include <functional>

namespace separatrix::app {

/// Handles and the view may lie outside the data, but not so far that arithmetic on them overflows.
inline constexpr double maxReach = 1e100;

/// A value in the document, which knows its place for messages.
class JsonValue {
    Q_DECLARE_TR_FUNCTIONS(JsonValue)

public:
    JsonValue(simdjson::dom::element element, const QString& file, std::string_view key = {})
        : element_(element), file_(file), key_(key) {}

    void require(bool valid) const {
        if (!valid)
            throw FileError(file_, tr("The document is damaged: “%1” has a value that is not allowed.")
                                       .arg(QString::fromUtf8(key_)));
    }

    /// Nothing for a member that is null or left out.
    std::optional<JsonValue> find(std::string_view key) const {
        require(element_.is_object());
        simdjson::dom::element member;
        if (element_[key].get(member) != simdjson::SUCCESS || member.is_null())
            return std::nullopt;
        return JsonValue(member, file_, key_.empty() ? key : key_);
    }

    JsonValue operator[](std::string_view key) const {
        if (const auto member = find(key))
            return *member;
        throw FileError(file_, tr("The document is damaged: “%1” is missing.").arg(QString::fromUtf8(key)));
    }

    template <class Read>
    auto optional(std::string_view key, Read read) const {
        const auto member = find(key);
        return member ? std::optional(std::invoke(read, *member)) : std::nullopt;
    }

    template <class T>
    T as() const {
        T value{};
        require(element_.get(value) == simdjson::SUCCESS);
        return value;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const simdjson::dom::element item : as<simdjson::dom::array>())
            visit(JsonValue(item, file_, key_));
    }

    /// An array of exactly `Size` items.
    template <std::size_t Size, class Read>
    auto items(Read read) const {
        std::array<std::invoke_result_t<Read, JsonValue>, Size> values{};
        require(as<simdjson::dom::array>().size() == Size);
        std::size_t next = 0;
        forEach([&](const JsonValue& item) { values[next++] = std::invoke(read, item); });
        return values;
    }

    const QString& file() const { return file_; }
    QString text() const { return QString::fromUtf8(as<std::string_view>()); }
    double number() const { return as<double>(); }

    Point point() const {
        const auto [x, y] = items<2>(&JsonValue::number);
        require(std::abs(x) <= maxReach && std::abs(y) <= maxReach);
        return {x, y};
    }

    Rect rect() const {
        const Point x = (*this)["x"].point();
        const Point y = (*this)["y"].point();
        require(x.x < x.y && y.x < y.y);
        return {x.x, x.y, y.x, y.y};
    }

    /// What `lookUp` gives for this name, which must be something.
    template <class LookUp>
    auto known(LookUp lookUp) const {
        const auto found = lookUp(as<std::string_view>());
        require(found.has_value());
        return *found;
    }

private:
    simdjson::dom::element element_;
    const QString& file_;
    std::string_view key_;
};

} // namespace separatrix::app
