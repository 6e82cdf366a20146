#pragma once

#include "document/contents.h"

#include <separatrix/samples.h>

namespace separatrix::app {

struct Sample {
    const char* name; ///< after "sample:" on the command line
    const char* sourceTitle;
    const char* sourceLesson;
    /// How it is generated, or else the function that makes it.
    std::variant<Shape, Contents (*)()> source;

    QString title() const;
    /// One sentence on what to look for.
    QString lesson() const;
    Contents contents() const;
};

/// The first is the one that opens at the start.
std::span<const Sample> samples();
const Sample* sampleNamed(const QString& name);
Contents generatedContents(const Recipe& recipe);

} // namespace separatrix::app
