#pragma once

#include "document/page.h"

#include <QCoreApplication>

namespace separatrix::app {

/// Collects the pages of a built-in lesson.
class Script {
    Q_DECLARE_TR_FUNCTIONS(Script)

public:
    /// The pages will show the points of `work`, with none of its markers, notes or search settings. Where
    /// one axis would swamp every distance, they standardise the axes, and the first page says so.
    explicit Script(const Contents& work);

    /// The pages that follow have these points as their own. The first of them opens with `introduction`.
    void useExample(const Contents& example, const QString& introduction);
    const Contents& picture() const { return picture_; }
    bool hasBothClasses() const;
    bool isSeparable() const;

    /// The last method among `layers` is the chosen one. The reference holds until the next page is added.
    Page& add(const QString& title, const QStringList& sentences, std::initializer_list<LayerId> layers,
              const QString& prompt = {});
    static QString redRings() { return tr("Red rings mark the errors, unless there are too many."); }
    /// The page that two lessons share.
    void addSoftMargin();
    /// Whether all the pages so far fit the origin into their view.
    void showOrigin(bool shown);
    void append(const Page& page) { pages_.append(page); }
    const Pages& pages() const { return pages_; }

private:
    Contents picture_;
    bool isExample_ = false;
    // Paragraphs that the next page gets, before and after its own words.
    QString introduction_;
    QString footnote_;
    Pages pages_;
};

/// What the default search meets on some points.
struct Reconnaissance {
    bool throughOrigin = false;
    bool hasApproximation = false; ///< a line that can stand for the boundary of mean distance
    bool hasFan = false;           ///< of good lines with equal margins
    SearchSettings nearMiss;       ///< a search that starts on a line with a few errors too many
    /// A place to which its green and brown lines give different classes: one of `markers` if it can be.
    Point disputed;
    Point positiveCentre;
    Point negativeCentre;
};
Reconnaissance reconnoitre(Contents picture, const QList<Point>& markers);
/// A search of that kind whose good lines are few enough to tell apart.
SearchSettings sparseSearch(Contents picture, SearchKind kind);

/// Gives the page one marker, which it is then about.
void pointAt(Page& page, Point marker);

Pages linesLesson(const Contents& work);
Pages overlapLesson(const Contents& work);
Pages overfittingLesson(const Contents& work);

} // namespace separatrix::app
