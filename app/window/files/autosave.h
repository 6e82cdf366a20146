#pragma once

#include "document/document.h"
#include "window/files/recovery.h"
#include "window/widgets/notices.h"

#include <map>

namespace separatrix::app {

/// Keeps each of the document's unsaved sets on disk, and offers back what a crash left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QWidget& window, std::function<Notices&()> notices);

    /// Posts an offer for the newest work that is still on offer, if any.
    void offerRecovery();
    /// Writes whatever is still waiting to be written, and returns when it is.
    void keepNow();

private:
    /// One set's file. It goes when this does.
    struct Copy {
        UnsavedWork work;
        RecoveryStore store{[this] { return work; }};
    };

    void follow();
    void restore();

    Document& document_;
    QWidget& window_;
    std::function<Notices&()> notices_;
    std::map<Sheet::Id, Copy> copies_;
    std::vector<Orphan> orphans_ = Orphan::claimAll();
};

} // namespace separatrix::app
