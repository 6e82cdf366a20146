#pragma once

#include "document/contents.h"

namespace separatrix::app {

inline constexpr qsizetype maxPages = 200;
/// Of all pages together, so that a saved document stays within the size that can be opened.
inline constexpr qsizetype maxPagePoints = 1'000'000;

bool fitInADocument(const Pages& pages);

/// What the plot shows for that page of a document whose own contents are `work`.
Contents pictureOf(const Page& page, const Contents& work);
/// Whether a page can show `picture` only with points of its own.
bool needsOwnPoints(const Contents& picture, const Contents& work);
/// `page` with its words as they are, and `picture` in place of its own.
Page withPicture(Page page, const Contents& picture, bool ownPoints);
/// The pages of `work`, made to look the same in a document with other points. None if they would not fit.
Pages portablePages(const Contents& work);

} // namespace separatrix::app
