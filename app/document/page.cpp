#include "document/page.h"

namespace separatrix::app {

bool fitInADocument(const Pages& pages) {
    qsizetype points = 0;
    for (const Page& page : pages)
        points +=
            (page.points ? page.points->size() : 0) + page.setup.test.size() + page.setup.markers.size();
    return pages.size() <= maxPages && points <= maxPagePoints;
}

Contents pictureOf(const Page& page, const Contents& work) {
    Contents picture{page.points.value_or(work.points), page.setup, page.presentation};
    if (!page.points) {
        picture.setup.names = work.setup.names;
        picture.setup.test = work.setup.test;
        if (!page.setup.frameChosen)
            picture.setup.frame = work.setup.frame;
    }
    return picture;
}

bool needsOwnPoints(const Contents& picture, const Contents& work) {
    return picture.points != work.points || picture.setup.test != work.setup.test ||
           picture.setup.names != work.setup.names;
}

Page withPicture(Page page, const Contents& picture, bool ownPoints) {
    page.points = ownPoints ? std::optional(picture.points) : std::nullopt;
    page.setup = picture.setup;
    page.presentation = picture.presentation;
    page.presentation.figure = {};
    if (!ownPoints)
        page.setup.test.clear();
    return page;
}

Pages portablePages(const Contents& work) {
    Pages pages;
    for (const Page& page : work.pages)
        pages.append(withPicture(page, pictureOf(page, work), true));
    return fitInADocument(pages) ? pages : Pages();
}

} // namespace separatrix::app
