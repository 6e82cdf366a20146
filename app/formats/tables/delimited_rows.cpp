#include "formats/tables/delimited_rows.h"

#include "formats/text/cell_text.h"

#include <QScopeGuard>

#include <csv.h>

namespace separatrix::app {
namespace {

/// Gathers the fields that libcsv reports into rows.
struct RowBuilder {
    const RowVisitor& visit;
    bool spaced;
    bool mayBreakLines;
    qint64 line;
    std::string storage; ///< as large as the block, so that views into it stay valid
    std::size_t used = 0;
    std::vector<Cell> cells;
    qint64 breaks = 0;
    std::optional<qint64> firstBrokenLine;
    std::exception_ptr failure; ///< an exception must not pass through the C library

    static void onField(void* data, std::size_t size, void* self) {
        auto& builder = *static_cast<RowBuilder*>(self);
        // Null stands for an empty field without quotes, which a run of spaces is full of.
        if ((!data && builder.spaced) || builder.cells.size() > maxColumns)
            return;
        const std::string_view text = trimmedCell({static_cast<const char*>(data), size});
        char* const copy = builder.storage.data() + builder.used;
        builder.used += text.copy(copy, text.size());
        if (builder.mayBreakLines)
            builder.breaks += std::ranges::count(text, '\n');
        Cell& cell = builder.cells.emplace_back();
        cell.column = builder.cells.size() - 1;
        cell.text = {copy, text.size()};
    }

    static void onRow(int /*terminator*/, void* self) {
        auto& builder = *static_cast<RowBuilder*>(self);
        try {
            if (!builder.cells.empty() && !builder.failure)
                builder.visit({builder.line, builder.cells});
        } catch (...) {
            builder.failure = std::current_exception();
        }
        if (builder.breaks > 0 && !builder.firstBrokenLine)
            builder.firstBrokenLine = builder.line;
        builder.line += 1 + std::exchange(builder.breaks, 0);
        builder.cells.clear();
        builder.used = 0;
    }
};

bool parseWithLibcsv(const std::string& text, char separator, int options, RowBuilder* builder) {
    csv_parser parser{};
    csv_init(&parser, static_cast<unsigned char>(options | CSV_REPALL_NL | CSV_EMPTY_IS_NULL));
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, text.size() + 1);
    const auto onField = builder ? RowBuilder::onField : nullptr;
    const auto onRow = builder ? RowBuilder::onRow : nullptr;
    if (csv_parse(&parser, text.data(), text.size(), onField, onRow, builder) != text.size())
        return false;
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser, nullptr, nullptr, nullptr) == 0;
}

} // namespace

std::optional<qint64> splitDelimited(const TextBlock& block, char separator, const RowVisitor& visit) {
    RowBuilder builder{.visit = visit,
                       .spaced = separator == ' ',
                       .mayBreakLines = block.text.find('"') != std::string::npos,
                       .line = block.firstLine,
                       .storage = std::string(block.text.size(), '\0')};
    const bool closed = parseWithLibcsv(block.text, separator, 0, &builder);
    if (builder.failure)
        std::rethrow_exception(builder.failure);
    if (!closed)
        return builder.line;
    // A stray quote is harmless within a line, but across lines it swallows rows.
    if (builder.firstBrokenLine && !parseWithLibcsv(block.text, separator, CSV_STRICT, nullptr))
        return builder.firstBrokenLine;
    return std::nullopt;
}

bool isCommentRow(const Row& row) {
    const std::string_view first = row.cells.front().text;
    if (!first.starts_with('#'))
        return first.starts_with("```");
    // "#ff7f0e" and "#N/A" are values.
    return first == "#" || first.starts_with("# ") || first.starts_with("##") || row.cells.size() == 1;
}

} // namespace separatrix::app
