#include "formats/text/row_writer.h"

#include "formats/atomic_write.h"
#include "formats/text/number_text.h"
#include "formats/text/pipeline.h"

namespace separatrix::app {

void writeRows(QIODevice& out, std::size_t count, const Progress& progress,
               const std::function<void(std::string&, std::size_t)>& append) {
    constexpr std::size_t rowsInAJob = 16'384;
    constexpr std::size_t usualRowSize = 64;
    std::size_t started = 0;
    const auto next = [&]() -> std::optional<std::size_t> {
        progress.reached(started < count ? static_cast<double>(started) / static_cast<double>(count) : 1);
        if (started >= count)
            return std::nullopt;
        return std::exchange(started, started + rowsInAJob);
    };
    const auto format = [&](std::size_t first) {
        const std::size_t end = std::min(count, first + rowsInAJob);
        std::string text;
        text.reserve((end - first) * usualRowSize);
        for (std::size_t i = first; i < end; ++i)
            append(text, i);
        return text;
    };
    runPipeline(next, format, [&](const std::string& text) { writeBytes(out, text); });
}

void appendPoint(std::string& text, Point point, char separator) {
    if (!std::isnan(point.x))
        appendNumber(text, point.x);
    text += separator;
    if (!std::isnan(point.y))
        appendNumber(text, point.y);
}

} // namespace separatrix::app
