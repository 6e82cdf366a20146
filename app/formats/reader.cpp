#include "formats/reader.h"

#include "document/test_set.h"
#include "formats/source.h"
#include "formats/tables/class_sides.h"
#include "formats/tables/table_reader.h"

namespace separatrix::app {
namespace {

TestPoints testPointsOf(const Contents& document, const Names& training, const QString& file) {
    TestPoints test{allPoints(document.points, document.setup)};
    std::array<std::optional<Label>, 2> sides;
    for (LabelledPoint& point : test.points) {
        std::optional<Label>& side = sides[point.label == Label::Positive ? 0 : 1];
        if (!side)
            side = testSideOf(document.setup.names.of(point.label), training, file);
        point.label = *side;
    }
    return test;
}

} // namespace

ReadResult readPoints(const Input& input, const Choice& choice, const Progress& progress) {
    Source source = sourceOf(input, {}, progress);
    auto* table = std::get_if<Table>(&source.held);
    ReadResult result = table
                            ? TableReader(std::move(*table), progress).points(choice)
                            : Opened{std::get<Contents>(std::move(source.held)), Format::Document, {}, true};
    if (auto* opened = std::get_if<Opened>(&result)) {
        // Saving writes UTF-8, which whatever wrote another encoding may not read.
        opened->savesBackWhole = opened->savesBackWhole && saveFormatOf(input.path()) == opened->format &&
                                 input.encoding().isEmpty();
        // A workbook's table knows only the text of its sheet.
        if (opened->layout.table)
            opened->layout.table =
                std::make_shared<const OpenedTable>(OpenedTable{input, opened->layout.table->choice});
    }
    return result;
}

Choices readChoices(const OpenedTable& table, const Progress& progress) {
    Source source = sourceOf(table.input, {}, progress);
    if (!std::holds_alternative<Table>(source.held))
        throw FileError(table.input.name(), TableReader::tr("It is not a table."));
    return TableReader(std::get<Table>(std::move(source.held)), progress).choicesBeside(table.choice);
}

TestPoints readTestPoints(const Input& input, const Contents& training, const ColumnLayout& layout,
                          const Choice& choice, const Progress& progress) {
    Source source = sourceOf(input, layout, progress);
    auto* table = std::get_if<Table>(&source.held);
    const Names& names = training.setup.names;
    TestPoints test = table ? TableReader(std::move(*table), progress).testPoints(names, layout, choice)
                            : testPointsOf(std::get<Contents>(source.held), names, input.name());
    if (test.points.empty())
        throw FileError(input.name(),
                        TableReader::tr("No row has both coordinates and one of the two classes."));
    checkPointCount(
        static_cast<std::size_t>(training.points.size() + training.setup.test.size() + test.points.size()),
        input.name());
    return test;
}

Queries readQueries(const Input& input, const Names& training, const ColumnLayout& layout,
                    const Choice& choice, const Progress& progress) {
    Source source = sourceOf(input, layout, progress);
    if (auto* table = std::get_if<Table>(&source.held))
        return TableReader(std::move(*table), progress).queries(training, layout, choice);
    const Contents& contents = std::get<Contents>(source.held);
    Queries queries;
    for (const LabelledPoint& point : allPoints(contents.points, contents.setup))
        queries.rows.push_back(point.at);
    queries.rows.insert(queries.rows.end(), contents.setup.markers.begin(), contents.setup.markers.end());
    return queries;
}

Pasted readPasted(const QString& text, const Contents& open) {
    const Input input = Input::pasted(text);
    Source source = sourceOf(input, {}, {});
    if (!std::holds_alternative<Table>(source.held))
        throw TableOfItsOwn(input.name(), TableReader::tr("This is a whole document."));
    return TableReader(std::get<Table>(std::move(source.held)), {}).pasted(open);
}

} // namespace separatrix::app
