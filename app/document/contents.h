#pragma once

#include "document/presentation.h"

#include <separatrix/frame.h>

#include <QList>
#include <QString>

Q_DECLARE_TYPEINFO(separatrix::LabelledPoint, Q_RELOCATABLE_TYPE);

namespace separatrix::app {

/// Implicitly shared, so a snapshot for a worker costs nothing until the next edit.
using PointList = QList<LabelledPoint>;

inline constexpr qsizetype maxMarkers = 100'000;

template <class T>
std::span<const T> spanOf(const QList<T>& list) {
    return {list.constData(), static_cast<std::size_t>(list.size())};
}

/// What the user calls things. The window shows the defaults in its own language.
struct Names {
    QString positive = QStringLiteral("beetle");
    QString negative = QStringLiteral("caterpillar");
    QString x = QStringLiteral("width");
    QString y = QStringLiteral("length");

    const QString& of(Label label) const { return label == Label::Positive ? positive : negative; }
    friend bool operator==(const Names&, const Names&) = default;
};

/// The class that `name` means if it is a beetle or a caterpillar, in English or Russian.
std::optional<Label> bugNamed(const QString& name);
/// The beetles' side if the classes are the bugs, which are then drawn as such and not as plain marks.
std::optional<Label> beetleSideOf(const Names& names);
/// The name of the picture of that class's bug.
QString bugArtName(Label label, Label beetles);
/// Whether they are the bugs of the story, with the beetles as +1.
bool areBugs(const Names& names);

/// A text label, an arrow, or an arrow with a label at its tail.
struct Note {
    Point at;
    std::optional<Point> tip;
    QString text;

    friend bool operator==(const Note&, const Note&) = default;
};

/// Everything besides the points and the pages that an edit can change and an undo brings back.
struct Setup {
    Names names;
    Rect frame = defaultFrame({});
    bool frameChosen = false;         ///< set by the user, and not just grown around the points
    std::optional<GridStep> gridStep; ///< unset: the frame's default
    Metric metric = Metric::Plain;
    QList<Point> markers;
    PointList test; ///< labelled points that are scored, and reach no fit
    SearchSettings search;
    std::optional<Segment> ownLine; ///< the two handles; unset until the user moves one
    QList<Note> notes;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// What plays when a page arrives.
enum class Animation : std::uint8_t { None, ToGreen, FromGreen, WholeSearch, Sweep };

/// A page of a lecture: words, and a picture that document/page.h makes from it.
struct Page {
    QString title;
    QString text;   ///< it may quote live numbers, such as {errors:tree}
    QString prompt; ///< what to try at the keyboard, which slides leave out
    Animation animation = Animation::None;
    std::optional<PointList> points; ///< unset: the document's, with their names and test points
    Setup setup;
    Presentation presentation;
    std::optional<qsizetype> marker; ///< the one that the page is about

    friend bool operator==(const Page&, const Page&) = default;
};
using Pages = QList<Page>;

/// All that a document holds.
struct Contents {
    PointList points;
    Setup setup;
    Presentation presentation;
    Pages pages;

    friend bool operator==(const Contents&, const Contents&) = default;
};

/// New contents with the default frame around `points`.
Contents contentsOf(PointList points, Names names = {});
/// The chosen grid step, or the default where none is chosen or the frame has outgrown it.
GridStep gridStepOf(const Setup& setup);
/// The handles of the user's own line; at first a level line across the frame.
Segment ownLineOf(const Setup& setup);

} // namespace separatrix::app
