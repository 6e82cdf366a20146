#pragma once

#include "document/contents.h"

namespace separatrix::app {

/// Contents read from a document of that format version, as today's version would have them. Members that
/// the version lacked have already taken their defaults.
Contents migrated(Contents contents, std::size_t version);

} // namespace separatrix::app
