#pragma once

#include "formats/workbooks/worksheet.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace separatrix::app {

/// Asks how a file is to be read, with a list of the ways and a look at what each gives. Each returns nothing
/// if the user cancels.
class ReadingChoice {
    Q_DECLARE_TR_FUNCTIONS(ReadingChoice)

public:
    /// The name of an encoding, tried on the lines of `sample`.
    static std::optional<QString> encoding(QWidget* parent, const QString& file, const QByteArray& sample);
    /// The name of one of `sheets`.
    static std::optional<QString> sheet(QWidget* parent, const QString& file,
                                        const std::vector<Worksheet>& sheets);
};

} // namespace separatrix::app
