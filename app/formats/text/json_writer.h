#pragma once

#include <separatrix/geometry.h>

#include <QIODevice>

#include <functional>
#include <memory>
#include <ranges>

namespace separatrix::app {

/// Streams JSON in the order given, with numbers that are exact to the bit. Each call throws FileError.
class JsonWriter {
public:
    /// Writes to `out` the one value that `write` gives the writer, and a line end.
    static void document(QIODevice& out, const std::function<void(JsonWriter&)>& write);
    ~JsonWriter();

    /// `members` calls member() for each.
    void object(const std::function<void()>& members);
    /// Calls `write` with each item, which gets a line of its own.
    template <class Items, class Write>
    void array(const Items& items, const Write& write) {
        beginArray(Layout::Tall);
        for (const auto& item : items)
            write(item);
        endArray(Layout::Tall);
    }

    /// `content` is anything that value() takes.
    template <class T>
    void member(std::string_view name, const T& content) {
        key(name);
        value(content);
    }
    /// Null where an optional or an outcome is empty; else `write` is called with its value.
    template <class Maybe, class Write>
    void member(std::string_view name, const Maybe& content, const Write& write) {
        key(name);
        content ? write(*content) : null();
    }
    void key(std::string_view name);

    void null();
    /// Null unless it is finite.
    void value(double number);
    void value(std::size_t count);
    void value(bool truth);
    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(const QString& text) { value(std::string_view(text.toStdString())); }
    void value(Point p) { value(std::array{p.x, p.y}); }
    /// x, y, and 1 or −1.
    void value(const LabelledPoint& point);
    void value(const Line& line) { value(std::array{line.w0, line.w1, line.w2}); }
    void value(const Segment& segment) { value(std::array{segment.from, segment.to}); }
    /// {"x": [x0, x1], "y": [y0, y1]}
    void value(const Rect& rect);
    template <class T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : null();
    }
    /// Numbers and words share a line.
    template <std::ranges::range Items>
    void value(const Items& items) {
        using Item = std::ranges::range_value_t<Items>;
        const Layout layout =
            std::is_arithmetic_v<Item> || std::is_same_v<Item, QString> ? Layout::Flat : Layout::Tall;
        beginArray(layout);
        for (const auto& item : items)
            value(item);
        endArray(layout);
    }

private:
    enum class Layout : std::uint8_t { Tall, Flat };
    struct Stream;

    explicit JsonWriter(QIODevice& out);
    void beginArray(Layout layout);
    void endArray(Layout layout);

    std::unique_ptr<Stream> stream_;
};

} // namespace separatrix::app
