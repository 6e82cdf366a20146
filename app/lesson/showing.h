#pragma once

#include "document/page.h"
#include "lesson/fields.h"

namespace separatrix::app {

/// One page being shown: all that the window and a slide both need to know of it.
class Showing {
public:
    Showing(Page page, const Contents& work);

    const Page& page() const { return page_; }
    /// With the search at its start, if the page plays it.
    const Contents& picture() const { return picture_; }
    bool playsSearch() const;
    /// What the words and the animation need, beyond what the layers do.
    Needs needs() const;
    /// The request for those alone.
    Request request() const;
    /// The step from which the search plays, and the one at which it comes to rest.
    std::optional<std::size_t> firstStep(const Outcome<Search>& search) const;
    std::optional<std::size_t> lastStep(const Outcome<Search>& search) const;

private:
    Page page_;
    Contents picture_;
};

} // namespace separatrix::app
