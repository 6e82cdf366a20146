#include "formats/document/migration.h"

#include "document/viewport.h"

namespace separatrix::app {
namespace {

/// With no view of its own, version 1 showed the frame, and version 2 shows the points. A frame that the user
/// chose was therefore a choice of view too.
void migrateFromVersion1(Contents& contents) {
    if (contents.setup.frameChosen && !contents.presentation.view)
        contents.presentation.view = fittedView(contents.setup.frame);
}

} // namespace

Contents migrated(Contents contents, std::size_t version) {
    if (version < 2)
        migrateFromVersion1(contents);
    return contents;
}

} // namespace separatrix::app
