#pragma once

#include "document/contents.h"
#include "formats/file_error.h"

#include <QStringList>

#include <functional>

namespace separatrix::app {

/// Which part of a table to take. Whatever is empty is worked out, if only one answer fits.
struct Choice {
    QString x; ///< a column's name, or its number from 1
    QString y;
    QString label;
    QStringList classes; ///< two names, in any order; rows of other classes are left out
    QString positive;    ///< class +1; with no `classes`, all the others together are −1

    friend bool operator==(const Choice&, const Choice&) = default;
};

struct ClassCount {
    QString name;
    qint64 count = 0;
};

struct ColumnSummary {
    QString name;         ///< unique in its table
    bool numeric = false; ///< whether it can be an axis
    /// In order of first appearance. Empty where the column has too many values to be the label.
    QList<ClassCount> classes;
};

/// What a table offers when more than one choice fits it.
struct Choices {
    QString question; ///< why a choice is needed, as a sentence
    QList<ColumnSummary> columns;
    qint64 rows = 0;
    /// Complete, for a picker to start from; queries have only axes. Of more than two classes it has a pair,
    /// and also one to set against the rest.
    Choice suggestion;
    /// The contents for a complete choice, at once, from up to a few thousand rows spread over the file. It
    /// never throws: what cannot be read is left out.
    std::function<Contents(const Choice&)> preview;
    /// Why a complete choice cannot work, as far as those rows show; else empty.
    std::function<QString(const Choice&)> obstacle;
};

/// More than two columns of a file of queries could be the axes.
class AmbiguousAxes : public FileError {
public:
    AmbiguousAxes(const QString& file, const QString& cause, Choices choices)
        : FileError(file, cause), choices_(std::move(choices)) {}

    const Choices& choices() const { return choices_; }

private:
    Choices choices_;
};

} // namespace separatrix::app
