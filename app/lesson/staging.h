#pragma once

#include "lesson/pages.h"

namespace separatrix::app {

// How a page is set up, on screen and on a slide alike. Some of it can be decided only once the points have
// been analysed with the page's layers.

/// The page's layers on the whole frame, with the search not yet started.
Presentation presentationFor(const LessonPage& page, Presentation presentation);
/// Whether the page must borrow failureExample(), because the analysed points do not show its point.
bool needsExample(const LessonPage& page, const Analysis& analysis);
Contents failureExample();
/// The default search, whatever the user has chosen, or the page's turn about the centroids' midpoint.
SearchSettings searchFor(const LessonPage& page, const Analysis& analysis);

struct LessonMarker {
    qsizetype index = 0;
    std::optional<Point> staged; ///< unset where it is one of the user's own
};
/// One of `own` if it can be. A page that shows the search wants one that the green and brown lines dispute.
LessonMarker markerFor(const LessonPage& page, const Analysis& analysis, const QList<Point>& own);

} // namespace separatrix::app
