#include "window/lecture/page_edits.h"

#include "plot/views/view_fit.h"
#include "window/lecture/page_dialog.h"

namespace separatrix::app {

Page PageEdits::withPictureAsScaled(const Page& page, Contents picture, bool ownPoints) const {
    // A wide plot stretches by itself where the narrower one beside a page's words would not.
    const Point pixel = plot_.mapping().pixel();
    if (axesFor(picture).equalScales && std::abs(pixel.x / pixel.y - 1) > 0.01)
        picture.presentation.freeScales = true;
    Page made = withPicture(page, picture, ownPoints || needsOwnPoints(picture, document_.work()));
    made.marker = document_.currentMarker();
    return made;
}

bool PageEdits::commit(const QString& name, const Pages& pages, std::optional<qsizetype> shown,
                       bool takesEdits) {
    if (!fitInADocument(pages)) {
        notices_.confirm(tr("There is no room for that: a lecture holds up to %L1 pages, with %L2 points of "
                            "their own in all.")
                             .arg(maxPages)
                             .arg(maxPagePoints));
        return false;
    }
    lecture_.changePages(name, pages, shown, takesEdits);
    return true;
}

void PageEdits::add() {
    document_.cancelGesture();
    PageDialog dialog(tr("Add this as a page"), withPictureAsScaled({}, document_.shown(), false),
                      document_.work(), notices_.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Pages pages = document_.pages();
    const bool own = lecture_.showsOwnPage();
    const qsizetype index = own ? lecture_.index() + 1 : pages.size();
    pages.insert(index, dialog.page());
    commit(tr("Add page"), pages, own ? std::optional(index) : std::nullopt, true);
}

void PageEdits::copyLesson() {
    if (lecture_.lesson() && commit(tr("Copy lesson"), document_.pages() + lecture_.pages(),
                                    document_.pages().size() + lecture_.index()))
        notices_.confirm(tr("These pages are yours now, and are saved with the document."));
}

void PageEdits::editWords() {
    if (!lecture_.showsOwnPage())
        return;
    PageDialog dialog(tr("Edit the page"), lecture_.page(), document_.work(), notices_.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Pages pages = document_.pages();
    pages[lecture_.index()] = dialog.page();
    commit(tr("Edit page"), pages, lecture_.index());
}

void PageEdits::update() {
    if (!lecture_.showsOwnPage())
        return;
    document_.cancelGesture();
    Pages pages = document_.pages();
    Page& page = pages[lecture_.index()];
    page = withPictureAsScaled(page, lecture_.pictureAtRest(), page.points.has_value());
    const bool gainsPoints = page.points && !lecture_.page().points;
    if (commit(tr("Update page"), pages, lecture_.index(), true) && gainsPoints)
        notices_.confirm(tr("This page now has points of its own."));
}

void PageEdits::duplicate() {
    if (!lecture_.showsOwnPage())
        return;
    Pages pages = document_.pages();
    pages.insert(lecture_.index(), lecture_.page());
    commit(tr("Duplicate page"), pages, lecture_.index() + 1);
}

void PageEdits::moveTo(qsizetype index) {
    Pages pages = document_.pages();
    if (!lecture_.showsOwnPage() || index < 0 || index >= pages.size())
        return;
    pages.move(lecture_.index(), index);
    commit(tr("Move page"), pages, index);
}

void PageEdits::remove() {
    if (!lecture_.showsOwnPage())
        return;
    Pages pages = document_.pages();
    pages.removeAt(lecture_.index());
    commit(tr("Delete page"), pages, lecture_.index());
}

} // namespace separatrix::app
