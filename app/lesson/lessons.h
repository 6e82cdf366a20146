#pragma once

#include "document/contents.h"

namespace separatrix::app {

/// A built-in lecture. Its pages are such as a teacher could make.
struct Lesson {
    const char* name; ///< on the command line
    const char* sourceTitle;
    /// In the current language, on the points of `work` where they suit it, and else on an example.
    Pages (*pagesFor)(const Contents& work);

    QString title() const;
};

/// The first is the default.
std::span<const Lesson> lessons();

} // namespace separatrix::app
