#include "window/files/autosave.h"

#include "formats/format.h"
#include "window/widgets/task.h"

#include <QFileInfo>
#include <QLocale>

namespace separatrix::app {

Autosave::Autosave(Document& document, QWidget& window, std::function<Notices&()> notices)
    : document_(document), window_(window), notices_(std::move(notices)) {
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::historyChanged, this, &Autosave::follow);
}

void Autosave::follow() {
    const std::vector<UnsavedSet> sets = document_.unsavedSets();
    std::erase_if(copies_, [&](const auto& copy) {
        return std::ranges::find(sets, copy.first, &UnsavedSet::id) == sets.end();
    });
    for (const auto& [id, contents, origin] : sets) {
        const auto [entry, isNew] = copies_.try_emplace(id);
        Copy& copy = entry->second;
        if (isNew)
            connect(&copy.store, &RecoveryStore::failed, this,
                    [this](const QString& message) { notices_().post("autosave", message); });
        const Contents& kept = copy.work.contents;
        if (isNew || !contents.points.isSharedWith(kept.points) || contents.setup != kept.setup ||
            contents.pages != kept.pages ||
            preparedPart(contents.presentation) != preparedPart(kept.presentation))
            copy.store.noteEdit();
        copy.work = {contents, origin.path, origin.overwritable ? origin.fileTime : QDateTime()};
    }
}

void Autosave::keepNow() {
    for (auto& [id, copy] : copies_)
        if (copy.store.isBehind())
            copy.store.keepNow();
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
        const Origin origin{QFileInfo(work.origin).fileName(), work.origin, work.originTime.isValid(),
                            saveFormatOf(work.origin) == Format::Document, work.originTime};
        document_.replace(tr("Restore unsaved work"), std::move(work.contents), origin, Saved::No);
        orphans_.erase(orphans_.begin());
        if (copies_.at(document_.workId()).store.keepNow())
            orphan.discard();
    }
    offerRecovery();
}

} // namespace separatrix::app
