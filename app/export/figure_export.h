#pragma once

#include "formats/file_error.h"
#include "formats/progress.h"
#include "language/wording.h"
#include "plot/figures/figure.h"

namespace separatrix::app {

/// The value, or a FileError for `path` that says why there is none.
template <class T>
const T& existing(const Outcome<T>& outcome, const QString& path) {
    if (!outcome)
        throw FileError(path, Wording::reason(outcome.why()));
    return *outcome;
}

/// The most pixels on a side of a picture with that extension.
int largestSideOf(const QString& extension);
/// Whether a file with that extension can hold a figure of that size.
bool canHold(const QString& extension, FigureOptions options);
/// Every name that the numbered frames of `path` can have. An export replaces or removes them all.
QStringList framePaths(const QString& path);

// Each takes an analysed figure and writes atomically. It throws FileError or Cancelled, and then changes no
// file.

/// `extension` is png, svg or pdf.
void exportStill(const QString& path, const QString& extension, const Figure& figure,
                 const Progress& progress);
/// `extension` is gif, or png for files numbered after `path`.
void exportAnimation(const QString& path, const QString& extension, Figure figure, const Progress& progress);
/// The same for the chosen method's swept parameter. `calculator` is the one that analysed the figure.
void exportSweep(const QString& path, const QString& extension, Figure figure, Calculator& calculator,
                 const Progress& progress);

/// The steps that an animation shows: all of a short search, else an even thinning that keeps the green,
/// brown and last steps.
std::vector<std::size_t> animationSteps(const Search& search);

/// Writes what `paint` paints over the options' size, as png or svg. `path` is for messages.
void writePicture(QIODevice& out, const QString& path, const QString& extension, const FigureOptions& options,
                  const std::function<void(QPainter&, Surface)>& paint);
/// Writes a PDF whose pages `paintPage` fills, in units of 1/96 inch.
void writePdf(QIODevice& out, QSizeF size, const QString& title, int pages,
              const std::function<void(QPainter&, int)>& paintPage);

} // namespace separatrix::app
