#include "window/dialogs/help_dialog.h"

#include "window/dialogs/form_dialog.h"

#include <QBoxLayout>
#include <QFile>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>

namespace separatrix::app {

HelpDialog::HelpDialog(QWidget* window) : QDialog(window) {
    setWindowTitle(tr("Separatrix help"));
    const std::array<std::pair<QString, QString>, 9> pages{{{tr("Mouse and keys"), {}},
                                                            {tr("Using the window"), "window.md"},
                                                            {tr("Teaching with it"), "teaching.md"},
                                                            {tr("The method"), "method.md"},
                                                            {tr("Lines with few errors"), "fewest-errors.md"},
                                                            {tr("Other methods"), "methods.md"},
                                                            {tr("Files and limits"), "files.md"},
                                                            {tr("Figures"), "figures.md"},
                                                            {tr("Command line"), "command-line.md"}}};
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Topics"));
    contents->setFixedWidth(190);
    contents->setSpacing(3);
    for (const auto& [title, file] : pages)
        contents->addItem(title);
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(tr("Help"));
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(14);
    connect(contents, &QListWidget::currentRowChanged, this, [=](int row) {
        QFile page(":/docs/" + pages.at(row).second);
        if (row == 0 || !page.open(QIODevice::ReadOnly))
            return browser->setHtml(keysPage(*window));
        // The pictures are of the very window that the reader has open.
        static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
        browser->setMarkdown(QString::fromUtf8(page.readAll()).remove(picture));
    });
    connect(browser, &QTextBrowser::anchorClicked, this, [=](const QUrl& link) {
        for (std::size_t row = 1; row < pages.size(); ++row)
            if (pages.at(row).second == link.fileName())
                contents->setCurrentRow(static_cast<int>(row));
    });
    contents->setCurrentRow(0);
    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(browser);
    resizeWithinScreen(*this, {940, 556});
}

QString HelpDialog::keysPage(const QWidget& window) {
    const auto section = [](const QString& title, const QList<std::pair<QString, QString>>& rows) {
        QString html = "<h3>" + title + "</h3><table cellpadding='2'>";
        for (const auto& [keys, meaning] : rows)
            html += QStringLiteral("<tr><td width='230'><b>%1</b></td><td>%2</td></tr>")
                        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
        return rows.empty() ? QString() : html + "</table>";
    };
    QString html = section(
        tr("On the plot"),
        {{tr("Click"), tr("Place a point or a marker")},
         {tr("Drag"), tr("Move a point, a marker, the pivot or a handle")},
         {tr("Right click"), tr("Delete")},
         {tr("Wheel"), tr("Zoom")},
         {tr("Middle or Space drag"), tr("Pan")},
         {tr("Space"), tr("Play or pause")},
         {tr("Arrow keys"), tr("Nudge the selection, else turn the lesson’s page, else step the search")},
         {tr("Escape"), tr("Cancel the gesture, else clear the selection, else leave presentation mode")}});
    for (const QAction* title : window.findChild<QMenuBar*>()->actions()) {
        QList<std::pair<QString, QString>> rows;
        for (const QAction* action : title->menu()->actions())
            if (!action->shortcut().isEmpty())
                rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
        html += section(title->iconText(), rows);
    }
    return html;
}

} // namespace separatrix::app
