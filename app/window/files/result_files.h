#pragma once

#include "export/export.h"
#include "window/files/file_chooser.h"
#include "window/widgets/notices.h"

namespace separatrix::app {

/// Writes exports, and classifies files of points.
class ResultFiles {
    Q_DECLARE_TR_FUNCTIONS(ResultFiles)

public:
    /// `notices` gives the window's current ones.
    ResultFiles(Document& document, FileChooser& chooser, QWidget& window, std::function<Notices&()> notices)
        : document_(document), chooser_(chooser), window_(window), notices_(std::move(notices)) {}

    /// Asks where to, and returns whether the export was written.
    bool exportFile(const ExportSpec& spec, QWidget* parent);
    void classifyFile();

private:
    Document& document_;
    FileChooser& chooser_;
    QWidget& window_;
    std::function<Notices&()> notices_;
};

} // namespace separatrix::app
