#include "formats/text/json_writer.h"

#include "formats/atomic_write.h"
#include "language/number_text.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace separatrix::app {

struct JsonWriter::Stream {
    explicit Stream(QIODevice& device) : out(device) { writer.SetIndent(' ', 2); }

    void flush() {
        writeBytes(out, std::string_view(buffer.GetString(), buffer.GetSize()));
        buffer.Clear();
    }

    QIODevice& out;
    rapidjson::StringBuffer buffer;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> writer{buffer};
    std::string number;
};

JsonWriter::JsonWriter(QIODevice& out) : stream_(std::make_unique<Stream>(out)) {}

JsonWriter::~JsonWriter() = default;

void JsonWriter::document(QIODevice& out, const std::function<void(JsonWriter&)>& write) {
    JsonWriter json(out);
    write(json);
    json.stream_->buffer.Put('\n');
    json.stream_->flush();
}

void JsonWriter::object(const std::function<void()>& members) {
    stream_->writer.StartObject();
    members();
    stream_->writer.EndObject();
}

void JsonWriter::beginArray(Layout layout) {
    stream_->writer.StartArray();
    if (layout == Layout::Flat)
        stream_->writer.SetFormatOptions(rapidjson::kFormatSingleLineArray);
}

void JsonWriter::endArray(Layout layout) {
    stream_->writer.EndArray();
    if (layout == Layout::Flat)
        stream_->writer.SetFormatOptions(rapidjson::kFormatDefault);
    // Enough that a write costs little, and little enough to stay in the cache.
    constexpr std::size_t bytesInAWrite = 1 << 16;
    if (stream_->buffer.GetSize() > bytesInAWrite)
        stream_->flush();
}

void JsonWriter::key(std::string_view name) {
    stream_->writer.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
}

void JsonWriter::null() {
    stream_->writer.Null();
}

void JsonWriter::value(double number) {
    if (!std::isfinite(number))
        return null();
    // RapidJSON's own digits are not always the shortest, and it writes 20 as 20.0.
    std::string& text = stream_->number;
    text.clear();
    appendNumber(text, number);
    // Parsers take -0 for the integer.
    if (text == "-0")
        text += ".0";
    stream_->writer.RawValue(text.data(), text.size(), rapidjson::kNumberType);
}

void JsonWriter::value(std::size_t count) {
    stream_->writer.Uint64(count);
}

void JsonWriter::value(bool truth) {
    stream_->writer.Bool(truth);
}

void JsonWriter::value(std::string_view text) {
    stream_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void JsonWriter::value(const LabelledPoint& point) {
    beginArray(Layout::Flat);
    value(point.at.x);
    value(point.at.y);
    stream_->writer.Int(static_cast<int>(point.label));
    endArray(Layout::Flat);
}

void JsonWriter::value(const Rect& rect) {
    object([&] {
        member("x", std::array{rect.x0, rect.x1});
        member("y", std::array{rect.y0, rect.y1});
    });
}

} // namespace separatrix::app
