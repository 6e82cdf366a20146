#include "language/failure.h"

#include <QCoreApplication>

namespace separatrix::app {

QString currentFailure() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "There is not enough memory for this.");
    } catch (const std::exception& error) {
        return QCoreApplication::translate("Failure", "This could not be done: %1.")
            .arg(QString::fromUtf8(error.what()).remove("separatrix: "));
    } catch (...) {
        return QCoreApplication::translate("Failure", "This could not be done.");
    }
}

} // namespace separatrix::app
