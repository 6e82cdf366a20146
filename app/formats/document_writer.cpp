#include "formats/atomic_write.h"
#include "formats/document_file.h"
#include "formats/json_text.h"
#include "formats/row_writer.h"

namespace separatrix::app {
namespace {

std::string jsonName(std::string_view name) {
    return json::string(QString::fromUtf8(name));
}

std::string searchJson(const SearchSettings& search) {
    const auto kind = [](SearchKind value) {
        return jsonName(searchKindNames[static_cast<std::size_t>(value)]);
    };
    const auto range = [](const Range& value) {
        return json::object({{"start", json::number(value.start)},
                             {"step", json::number(value.step)},
                             {"end", json::number(value.end)}});
    };
    return json::object({{"kind", json::orNull(search.kind, kind)},
                         {"start", json::orNull(search.start, json::number)},
                         {"step", json::orNull(search.step, json::number)},
                         {"end", json::orNull(search.end, json::number)},
                         {"intercepts", json::orNull(search.intercepts, range)},
                         {"pivot", json::orNull(search.pivot, json::point)}});
}

json::Members settingsJson(const Setup& setup, const Presentation& shown) {
    const Names& names = setup.names;
    return {
        {"format", jsonName("separatrix")},
        {"version", json::integer(documentVersion)},
        {"classes", json::array(std::array{names.positive, names.negative}, json::string)},
        {"axes", json::array(std::array{names.x, names.y}, json::string)},
        {"frame", json::rect(setup.frame)},
        {"frame_chosen", json::boolean(setup.frameChosen)},
        {"grid_step", json::orNull(setup.gridStep, [](GridStep step) { return json::pair(step.x, step.y); })},
        {"standardize", json::boolean(setup.metric == Metric::Standardised)},
        {"search", searchJson(setup.search)},
        {"own_line", json::orNull(setup.ownLine,
                                  [](const Segment& line) {
                                      return json::points({{line.from, line.to}});
                                  })},
        {"layers", json::array(shown.layers, [](LayerId id) { return jsonName(infoOf(id).name); })},
        {"step", json::orNull(shown.step, json::integer)},
        {"stop_at_green", json::boolean(shown.stopAtGreen)},
        {"view", json::orNull(shown.view, json::rect)},
        {"free_scales", json::boolean(shown.freeScales)},
        {"compared", json::array(shown.compared, [](Method method) { return jsonName(nameOf(method)); })},
        {"markers", json::points(spanOf(setup.markers))},
    };
}

} // namespace

void writeDocumentFile(QIODevice& out, const DocumentFile& document, const Progress& progress) {
    json::Members members = settingsJson(document.contents.setup, document.contents.presentation);
    if (!document.origin.isEmpty())
        members.emplace_back("origin", json::string(document.origin));
    if (document.originTime.isValid())
        members.emplace_back("origin_time",
                             json::string(document.originTime.toUTC().toString(Qt::ISODateWithMs)));
    // The points are too many to build as one string: they are streamed into this array.
    members.emplace_back("points", "[]");
    const std::string outline = json::tallObject(members, 0) + '\n';
    const std::size_t gap = outline.rfind(']');

    const auto points = spanOf(document.contents.points);
    writeBytes(out, std::string_view(outline).substr(0, gap));
    writeRows(out, points.size(), progress, [&](std::string& text, std::size_t i) {
        json::appendNumber(text += "\n    [", points[i].at.x);
        json::appendNumber(text += ", ", points[i].at.y);
        text += points[i].label == Label::Positive ? ", 1]" : ", -1]";
        text += i + 1 < points.size() ? "," : "\n  ";
    });
    writeBytes(out, std::string_view(outline).substr(gap));
}

void writeDocument(QIODevice& out, const Contents& contents, const Progress& progress) {
    writeDocumentFile(out, {contents}, progress);
}

} // namespace separatrix::app
