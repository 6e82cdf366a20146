#include "driver.h"
#include "language/language.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const separatrix::app::Sandbox sandbox;
    const QApplication application(argc, argv);
    separatrix::app::installLanguage(QLocale::English);
    return RUN_ALL_TESTS();
}
