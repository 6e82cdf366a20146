#include "window/widgets/task.h"

#include "analysis/thread_priority.h"
#include "formats/file_error.h"
#include "language/failure.h"
#include "window/widgets/appearance.h"

#include <QMessageBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace separatrix::app {

bool runTask(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    std::atomic<double> done = 0;
    std::stop_source stop;
    std::future<void> result = std::async(std::launch::async, [&] {
        // The first task starts oneTBB's threads, which keep its priority for every later analysis.
        yieldToTheWindow();
        work({[&](double share) { done = share; }, stop.get_token()});
    });
    // Most tasks end before a dialog could be read.
    if (result.wait_for(100ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        dialog.setLabel(plainLabel(title));
        dialog.setWindowTitle("Separatrix");
        dialog.setMinimumWidth(360);
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.findChild<QProgressBar*>()->setValue(qRound(100 * done));
            if (result.wait_for(0s) == std::future_status::ready)
                dialog.accept();
        });
        QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
        poll.start(30ms);
        if (dialog.exec() != QDialog::Accepted)
            stop.request_stop();
    }
    try {
        result.get();
        return true;
    } catch (const FileError& error) {
        showError(parent, error.message());
    } catch (const Cancelled&) {
        // The user knows.
    } catch (...) {
        showError(parent, currentFailure());
    }
    return false;
}

std::optional<qsizetype> ask(QWidget* parent, const QString& question, const QString& detail,
                             const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Separatrix", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText((question + "\n\n" + detail).trimmed());
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(
            box.addButton(answer, buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole));
    box.setDefaultButton(
        static_cast<QPushButton*>(buttons.size() > 1 ? buttons.front() : box.button(QMessageBox::Cancel)));
    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    return index < 0 ? std::nullopt : std::optional(index);
}

void showError(QWidget* parent, const QString& message) {
    QMessageBox box(QMessageBox::Warning, "Separatrix", {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(message);
    box.exec();
}

} // namespace separatrix::app
