#pragma once

#include "document/document.h"
#include "formats/recovery.h"
#include "window/notices.h"

namespace separatrix::app {

/// Keeps the document's unsaved work on disk, and offers back what a crash left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QWidget& window, std::function<Notices&()> notices);

    /// Posts an offer for the newest work that is still on offer, if any.
    void offerRecovery();

private:
    void follow();
    void restore();

    Document& document_;
    QWidget& window_;
    std::function<Notices&()> notices_;
    std::optional<UnsavedWork> unsaved_;
    RecoveryStore store_;
    std::vector<Orphan> orphans_ = Orphan::claimAll();
};

} // namespace separatrix::app
