#include "formats/reader.h"

#include "formats/document/document_file.h"
#include "formats/tables/table_reader.h"

namespace separatrix::app {

ReadResult readPoints(const Input& input, const Choice& choice, const Progress& progress) {
    ReadResult result = looksLikeDocument(input)
                            ? Opened{readDocument(input, progress).contents, Format::Document, {}, true}
                            : TableReader(input, progress).points(choice);
    if (auto* opened = std::get_if<Opened>(&result))
        opened->savesBackWhole = opened->savesBackWhole && saveFormatOf(input.path()) == opened->format;
    return result;
}

Queries readQueries(const Input& input, const Names& training, const ColumnLayout& layout,
                    const Choice& choice, const Progress& progress) {
    if (!looksLikeDocument(input))
        return TableReader(input, progress, layout).queries(training, layout, choice);
    const Contents contents = readDocument(input, progress).contents;
    Queries queries;
    for (const LabelledPoint& point : contents.points)
        queries.rows.push_back(point.at);
    queries.rows.insert(queries.rows.end(), contents.setup.markers.begin(), contents.setup.markers.end());
    return queries;
}

Pasted readPasted(const QString& text, const Contents& open) {
    return TableReader(Input::pasted(text), {}).pasted(open);
}

} // namespace separatrix::app
