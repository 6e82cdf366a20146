#include "lesson/showing.h"

namespace separatrix::app {

Showing::Showing(Page page, const Contents& work) : page_(std::move(page)), picture_(pictureOf(page_, work)) {
    if (!playsSearch())
        return;
    Presentation& presentation = picture_.presentation;
    presentation.layers.insert(Overlay::Search);
    presentation.step.reset();
    presentation.stopAtGreen = page_.animation == Animation::ToGreen;
}

bool Showing::playsSearch() const {
    return page_.animation != Animation::None && page_.animation != Animation::Sweep;
}

Needs Showing::needs() const {
    Needs needs = needsOfText(page_.title + '\n' + page_.text + '\n' + page_.prompt);
    if (playsSearch())
        needs.insert(Product::Search);
    return needs;
}

Request Showing::request() const {
    Request request = requestFor(picture_, needs());
    if (page_.marker)
        request.probe = picture_.setup.markers.at(*page_.marker);
    return request;
}

std::optional<std::size_t> Showing::firstStep(const Outcome<Search>& search) const {
    return page_.animation == Animation::FromGreen && search ? search->green() : picture_.presentation.step;
}

std::optional<std::size_t> Showing::lastStep(const Outcome<Search>& search) const {
    if (!playsSearch())
        return picture_.presentation.step;
    return page_.animation == Animation::ToGreen && search && search->green() ? search->green() : finalStep;
}

} // namespace separatrix::app
