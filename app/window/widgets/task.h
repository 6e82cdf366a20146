#pragma once

#include "formats/progress.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace separatrix::app {

/// Runs `work` off the GUI thread and returns when it ends. If it lasts, a dialog shows its progress and can
/// cancel it. Returns false if it was cancelled, or failed, in which case the user has been told why.
bool runTask(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// Asks `question` and returns the index of the answer, or nothing for Cancel. The first of several is the
/// default; a lone answer must be chosen on purpose.
std::optional<qsizetype> ask(QWidget* parent, const QString& question, const QString& detail,
                             const QStringList& answers);
void showError(QWidget* parent, const QString& message);

} // namespace separatrix::app
