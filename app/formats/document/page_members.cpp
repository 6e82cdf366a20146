#include "document/page.h"
#include "formats/document/members.h"

namespace separatrix::app {
namespace {

using AnimationName = std::pair<Animation, std::string_view>;
constexpr auto animationNames = std::to_array<AnimationName>({{Animation::None, "none"},
                                                              {Animation::ToGreen, "to-green"},
                                                              {Animation::FromGreen, "from-green"},
                                                              {Animation::WholeSearch, "search"},
                                                              {Animation::Sweep, "sweep"}});

std::optional<Animation> animationNamed(std::string_view name) {
    const auto found = std::ranges::find(animationNames, name, &AnimationName::second);
    return found == animationNames.end() ? std::nullopt : std::optional(found->first);
}

Page pageIn(const JsonValue& object) {
    Page page;
    page.title = object["title"].text();
    page.text = object["text"].text();
    page.prompt = object.optional("prompt", &JsonValue::text).value_or(QString());
    page.animation = object["animation"].known(animationNamed);
    page.points = object.optional("points", pointsIn);
    page.setup = setupIn(object);
    page.presentation = presentationIn(object);
    page.marker = object.optional("marker", [&](const JsonValue& value) {
        value.require(std::cmp_less(value.as<std::uint64_t>(), page.setup.markers.size()));
        return static_cast<qsizetype>(value.as<std::uint64_t>());
    });
    return page;
}

} // namespace

void writePages(JsonWriter& json, const Pages& pages) {
    json.array(pages, [&](const Page& page) {
        json.object([&] {
            json.member("title", page.title);
            json.member("text", page.text);
            json.member("prompt", page.prompt);
            json.member("animation",
                        std::ranges::find(animationNames, page.animation, &AnimationName::first)->second);
            json.member("marker", page.marker,
                        [&](qsizetype index) { json.value(static_cast<std::size_t>(index)); });
            writeSetup(json, page.setup);
            writePresentation(json, page.presentation);
            json.member("points", page.points, [&](const PointList& points) { writePoints(json, points); });
        });
    });
}

Pages pagesIn(const JsonValue& list) {
    Pages pages;
    list.forEach([&](const JsonValue& item) {
        pages.append(pageIn(item));
        list.require(fitInADocument(pages));
    });
    return pages;
}

} // namespace separatrix::app
