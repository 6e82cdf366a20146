#pragma once

#include "analysis/playback.h"
#include "analysis/sweep.h"
#include "plot/scene.h"
#include "tools/tool.h"

namespace separatrix::app {

/// The work in one window. It outlives the widgets, which are made anew for another language or theme.
struct Session {
    Session(Contents contents, Origin origin) : document(std::move(contents), std::move(origin)) {
        QObject::connect(&document, &Document::replaced, &analysis, &LiveAnalysis::abandon);
        QObject::connect(&document, &Document::changed, &analysis, &LiveAnalysis::schedule);
    }

    /// All that the plot and the panels show. The analysis says updated() when it is newer.
    Scene scene() const { return sceneOf(document, analysis.latest()); }
    ToolContext toolContext() { return {document, analysis, toolSettings}; }

    Document document;
    LiveAnalysis analysis;
    Playback playback{document, analysis};
    Sweep sweep{document, analysis};
    ToolSettings toolSettings;
    std::size_t tool = 0;
    std::uint64_t crossValidationSeed = 1;
};

} // namespace separatrix::app
