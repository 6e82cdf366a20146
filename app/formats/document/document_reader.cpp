#include "formats/document/document_file.h"
#include "formats/document/members.h"
#include "formats/document/migration.h"
#include "formats/text/text_blocks.h"

namespace separatrix::app {
namespace {

constexpr qint64 maxDocumentSize = qint64{256} << 20;

using JsonTree = simdjson::dom::document;

JsonTree parsedDocument(const Input& input, const Progress& progress) {
    const qint64 size = input.open()->size();
    if (size > maxDocumentSize)
        throw FileError(input.name(), JsonValue::tr("It is larger than a document can be, which is 256 MB."));
    std::string text;
    text.reserve(static_cast<std::size_t>(size) + 1 + simdjson::SIMDJSON_PADDING);
    TextBlocks blocks(input);
    while (const auto block = blocks.next()) {
        text += block->text;
        progress.reached(blocks.fractionRead() / 2);
    }
    simdjson::dom::document document;
    simdjson::dom::parser parser;
    if (parser.parse_into_document(document, text).error() != simdjson::SUCCESS)
        throw FileError(input.name(),
                        JsonValue::tr("The document is damaged or cut short: it is not valid JSON."));
    return document;
}

} // namespace

bool looksLikeDocument(const Input& input) {
    if (input.path().endsWith(u".separatrix", Qt::CaseInsensitive))
        return true;
    const auto start = TextBlocks(input).next();
    const QByteArray text = start ? QByteArray::fromStdString(start->text.substr(0, 200)).simplified() : "";
    return text.startsWith("{\"") || text.startsWith("{ \"");
}

DocumentFile readDocument(const Input& input, const Progress& progress) {
    const simdjson::dom::document parsed = parsedDocument(input, progress);
    progress.reached(0.8);
    std::string_view format;
    if (parsed.root()["format"].get(format) != simdjson::SUCCESS || format != "separatrix")
        throw FileError(input.name(),
                        JsonValue::tr("This JSON is not a Separatrix document. Save the points as CSV."));
    const JsonValue root(parsed.root(), input.name());
    const auto version = root["version"].as<std::uint64_t>();
    root["version"].require(version >= 1);
    if (version > documentVersion)
        throw FileError(
            input.name(),
            JsonValue::tr("It was saved by a newer Separatrix, in format version %1, and this one "
                          "reads up to version %2. Update the program to open it.")
                .arg(version)
                .arg(documentVersion));
    const Pages pages = root.optional("pages", pagesIn).value_or(Pages());
    return {migrated({pointsIn(root["points"]), setupIn(root), presentationIn(root), pages}, version),
            root.optional("origin", &JsonValue::text).value_or(QString()),
            QDateTime::fromString(root.optional("origin_time", &JsonValue::text).value_or(QString()),
                                  Qt::ISODateWithMs)};
}

} // namespace separatrix::app
