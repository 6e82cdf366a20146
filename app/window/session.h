#pragma once

#include "document/playback.h"
#include "tools/tool.h"

namespace separatrix::app {

/// The work in one window. It outlives the widgets, which are made anew for another language or theme.
struct Session {
    Session(Contents contents, Origin origin) : document(std::move(contents), std::move(origin)) {
        QObject::connect(&document, &Document::replaced, &analyser, &Analyser::abandon);
    }

    ToolContext toolContext() { return {document, analyser, toolSettings}; }

    Document document;
    Analyser analyser;
    Playback playback{document, analyser};
    ToolSettings toolSettings;
    std::size_t tool = 0;
    std::uint64_t crossValidationSeed = 1;
};

} // namespace separatrix::app
