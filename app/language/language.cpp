#include "language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace separatrix::app {

QLocale::Language systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(tag).language();
        if (language == QLocale::Russian || language == QLocale::English)
            return language;
    }
    return QLocale::English;
}

void installLanguage(QLocale::Language language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale(language);
    QLocale::setDefault(locale);
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(name + '_' + QLocale::languageToCode(language), folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("separatrix", ":/i18n");
}

} // namespace separatrix::app
