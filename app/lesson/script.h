#pragma once

#include "document/page.h"

#include <QCoreApplication>

namespace separatrix::app {

/// Collects the pages of a built-in lesson.
class Script {
    Q_DECLARE_TR_FUNCTIONS(Script)

public:
    /// The pages will show the points of `work`, with none of its markers, notes or search settings.
    explicit Script(const Contents& work);

    /// The pages that follow have these points as their own. The first of them says so.
    void useExample(const Contents& example);
    const Contents& picture() const { return picture_; }
    bool hasBothClasses() const;
    bool isSeparable() const;

    /// The last method among `layers` is the chosen one. The reference holds until the next page is added.
    Page& add(const QString& title, const QStringList& sentences, std::initializer_list<LayerId> layers,
              const QString& prompt = {});
    void append(const Page& page) { pages_.append(page); }
    const Pages& pages() const { return pages_; }

private:
    Contents picture_;
    bool isExample_ = false;
    bool announcesExample_ = false;
    Pages pages_;
};

/// What the default search meets on some points.
struct Reconnaissance {
    bool throughOrigin = false;
    bool hasFan = false; ///< of good lines with equal margins
    /// A place to which its green and brown lines give different classes: one of `markers` if it can be.
    Point disputed;
};
Reconnaissance reconnoitre(Contents picture, const QList<Point>& markers);

/// Gives the page one marker, which it is then about.
void pointAt(Page& page, Point marker);

Pages linesLesson(const Contents& work);
Pages overlapLesson(const Contents& work);
Pages overfittingLesson(const Contents& work);

} // namespace separatrix::app
