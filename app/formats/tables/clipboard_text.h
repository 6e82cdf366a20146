#pragma once

#include "document/contents.h"

#include <QLocale>

namespace separatrix::app {

/// Tab-separated rows under a header, with the decimal mark that a spreadsheet in `locale` expects. Markers
/// have no class. readPasted() reads it back.
QString spreadsheetText(std::span<const LabelledPoint> points, std::span<const Point> markers,
                        const Names& names, const QLocale& locale = QLocale::system());
/// Python that defines X, of shape (n, 2), and y, of 1 and -1; and X_test and y_test, if there is a `test`.
QString numpyText(std::span<const LabelledPoint> points, const Names& names,
                  std::span<const LabelledPoint> test = {});

} // namespace separatrix::app
