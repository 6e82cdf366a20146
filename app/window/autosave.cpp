#include "window/autosave.h"

#include "window/task.h"

#include <QFileInfo>
#include <QLocale>

namespace separatrix::app {

Autosave::Autosave(Document& document, QWidget& window, std::function<Notices&()> notices)
    : document_(document),
      window_(window),
      notices_(std::move(notices)),
      store_([this] { return unsaved_.value_or(UnsavedWork()); }) {
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::historyChanged, this, &Autosave::follow);
    connect(&store_, &RecoveryStore::failed, this,
            [this](const QString& message) { notices_().post("autosave", message); });
}

void Autosave::follow() {
    // A brush can be held for longer than the work may be out of date.
    const bool drawing = document_.gestureStart() && !document_.showsExample() && !document_.hasCoveredWork();
    if (document_.isModified() || drawing) {
        UnsavedWork work{document_.work(), document_.origin().path};
        const bool edited = !unsaved_ || !work.contents.points.isSharedWith(unsaved_->contents.points) ||
                            work.contents.setup != unsaved_->contents.setup;
        unsaved_ = std::move(work);
        if (edited)
            store_.noteEdit();
    } else if (unsaved_ && !document_.hasCoveredWork()) {
        unsaved_.reset();
        store_.clear();
    }
}

void Autosave::offerRecovery() {
    if (orphans_.empty())
        return;
    const auto discard = [this] {
        if (ask(&window_, tr("Delete that work for good?"), {}, {tr("Delete")})) {
            orphans_.front().discard();
            orphans_.erase(orphans_.begin());
        }
        offerRecovery();
    };
    notices_().post("recovery",
                    tr("Separatrix stopped with unsaved work from %1.")
                        .arg(QLocale().toString(orphans_.front().keptAt(), QLocale::ShortFormat)),
                    {{tr("Restore"), [this] { restore(); }}, {tr("Delete"), discard}});
}

void Autosave::restore() {
    Orphan orphan = orphans_.front();
    UnsavedWork work;
    if (runTask(&window_, tr("Restoring…"), [&](const Progress&) { work = orphan.read(); })) {
        // Whether the file it came from holds more is no longer known, so Save asks where to.
        document_.replace(tr("Restore unsaved work"), std::move(work.contents),
                          {QFileInfo(work.path).fileName(), work.path}, Document::Saved::No);
        orphans_.erase(orphans_.begin());
        if (store_.keepNow())
            orphan.discard();
    }
    offerRecovery();
}

} // namespace separatrix::app
