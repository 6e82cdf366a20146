#include "formats/text/row_writer.h"

#include "formats/atomic_write.h"
#include "formats/text/ordered_jobs.h"
#include "language/number_text.h"

namespace separatrix::app {

void writeRows(QIODevice& out, std::size_t count, const Progress& progress,
               const std::function<void(std::string&, std::size_t)>& append) {
    constexpr std::size_t rowsInAJob = 16'384;
    constexpr std::size_t usualRowSize = 64;
    std::size_t started = 0;
    const auto format = [&](std::size_t first) {
        const std::size_t end = std::min(count, first + rowsInAJob);
        std::string text;
        text.reserve((end - first) * usualRowSize);
        for (std::size_t i = first; i < end; ++i)
            append(text, i);
        return text;
    };
    runInOrder([&]() -> OrderedJob {
        progress.reached(started < count ? static_cast<double>(started) / static_cast<double>(count) : 1);
        if (started >= count)
            return nullptr;
        return [&, first = std::exchange(started, started + rowsInAJob)] {
            return [&, text = format(first)] { writeBytes(out, text); };
        };
    });
}

void appendPoint(std::string& text, Point point, char separator) {
    if (!std::isnan(point.x))
        appendNumber(text, point.x);
    text += separator;
    if (!std::isnan(point.y))
        appendNumber(text, point.y);
}

} // namespace separatrix::app
