#include "formats/document/document_file.h"
#include "formats/document/members.h"

namespace separatrix::app {

void writeDocumentFile(QIODevice& out, const DocumentFile& document, const Progress& progress) {
    JsonWriter::document(out, [&](JsonWriter& json) {
        json.object([&] {
            json.member("format", "separatrix");
            json.member("version", documentVersion);
            writeSetup(json, document.contents.setup);
            writePresentation(json, document.contents.presentation);
            if (!document.origin.isEmpty())
                json.member("origin", document.origin);
            if (document.originTime.isValid())
                json.member("origin_time", document.originTime.toUTC().toString(Qt::ISODateWithMs));
            json.key("pages");
            writePages(json, document.contents.pages);
            json.key("points");
            writePoints(json, document.contents.points, progress);
        });
    });
    progress.reached(1);
}

void writeDocument(QIODevice& out, const Contents& contents, const Progress& progress) {
    writeDocumentFile(out, {contents}, progress);
}

} // namespace separatrix::app
