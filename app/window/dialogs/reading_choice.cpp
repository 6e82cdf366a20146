#include "window/dialogs/reading_choice.h"

#include "formats/tables/delimited_rows.h"
#include "window/widgets/appearance.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QStringDecoder>
#include <QTableWidget>

namespace separatrix::app {
namespace {

struct WayToRead {
    QString name;
    QString title;
    QList<QStringList> rows;
};

struct KnownEncoding {
    const char* name;
    const char* script;
};

constexpr auto knownEncodings = std::to_array<KnownEncoding>({
    {"windows-1251", QT_TRANSLATE_NOOP("ReadingChoice", "Cyrillic")},
    {"KOI8-R", QT_TRANSLATE_NOOP("ReadingChoice", "Cyrillic")},
    {"IBM866", QT_TRANSLATE_NOOP("ReadingChoice", "Cyrillic")},
    {"x-mac-cyrillic", QT_TRANSLATE_NOOP("ReadingChoice", "Cyrillic")},
    {"windows-1252", QT_TRANSLATE_NOOP("ReadingChoice", "Western European")},
    {"macintosh", QT_TRANSLATE_NOOP("ReadingChoice", "Western European")},
    {"windows-1250", QT_TRANSLATE_NOOP("ReadingChoice", "Central European")},
    {"ISO-8859-2", QT_TRANSLATE_NOOP("ReadingChoice", "Central European")},
    {"windows-1257", QT_TRANSLATE_NOOP("ReadingChoice", "Baltic")},
    {"windows-1253", QT_TRANSLATE_NOOP("ReadingChoice", "Greek")},
    {"windows-1254", QT_TRANSLATE_NOOP("ReadingChoice", "Turkish")},
    {"windows-1255", QT_TRANSLATE_NOOP("ReadingChoice", "Hebrew")},
    {"windows-1256", QT_TRANSLATE_NOOP("ReadingChoice", "Arabic")},
    {"GB18030", QT_TRANSLATE_NOOP("ReadingChoice", "Chinese")},
    {"Big5", QT_TRANSLATE_NOOP("ReadingChoice", "Chinese")},
    {"Shift_JIS", QT_TRANSLATE_NOOP("ReadingChoice", "Japanese")},
    {"windows-949", QT_TRANSLATE_NOOP("ReadingChoice", "Korean")},
});

void showRows(QTableWidget& table, const QList<QStringList>& rows) {
    table.setColumnCount(0);
    table.setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        table.setColumnCount(std::max(table.columnCount(), static_cast<int>(rows[row].size())));
        for (int column = 0; column < rows[row].size(); ++column)
            table.setItem(row, column, new QTableWidgetItem(rows[row][column]));
    }
    table.resizeColumnsToContents();
}

std::optional<QString> askWay(QWidget* parent, const QString& file, const QString& question,
                              const QList<WayToRead>& ways, const QString& usual) {
    QDialog dialog(parent);
    dialog.setWindowTitle(ReadingChoice::tr("Open %1").arg(file));
    auto* list = new QListWidget;
    list->setAccessibleName(question);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* preview = new QTableWidget;
    preview->setAccessibleName(ReadingChoice::tr("Preview"));
    preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview->setSelectionMode(QAbstractItemView::NoSelection);
    preview->setTabKeyNavigation(false);
    preview->setWordWrap(false);
    preview->horizontalHeader()->hide();
    preview->horizontalHeader()->setStretchLastSection(true);
    preview->verticalHeader()->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(&dialog);
    grid->setSpacing(10);
    grid->addWidget(plainLabel(question), 0, 0, 1, 2);
    grid->addWidget(list, 1, 0);
    grid->addWidget(preview, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    dialog.resize(820, 460);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(list, &QListWidget::currentRowChanged, preview,
                     [&](int row) { showRows(*preview, ways.value(row).rows); });
    for (const WayToRead& way : ways) {
        list->addItem(way.title);
        if (list->count() == 1 || way.name == usual)
            list->setCurrentRow(list->count() - 1);
    }
    if (dialog.exec() != QDialog::Accepted || list->currentRow() < 0)
        return std::nullopt;
    return ways[list->currentRow()].name;
}

} // namespace

std::optional<QString> ReadingChoice::encoding(QWidget* parent, const QString& file,
                                               const QByteArray& sample) {
    QList<WayToRead> ways;
    for (const auto& [name, script] : knownEncodings) {
        QStringDecoder decoder(name);
        if (!decoder.isValid())
            continue;
        WayToRead& way = ways.emplace_back(WayToRead{name, QStringLiteral("%1 (%2)").arg(tr(script), name)});
        for (const QString& line : QString(decoder.decode(sample)).split(u'\n'))
            way.rows.append({line.simplified()});
    }
    return askWay(parent, file,
                  tr("This text is not Unicode. Choose the encoding in which its words read rightly."), ways,
                  QLocale().language() == QLocale::Russian ? "windows-1251" : "windows-1252");
}

std::optional<QString> ReadingChoice::sheet(QWidget* parent, const QString& file,
                                            const std::vector<Worksheet>& sheets) {
    constexpr qsizetype mostRows = 30;
    constexpr std::size_t mostColumns = 30;
    constexpr qsizetype mostBytes = 1 << 16;
    QList<WayToRead> ways;
    for (const Worksheet& sheet : sheets) {
        const QString count = tr("%Ln row(s)", nullptr, static_cast<int>(sheet.pointRows));
        WayToRead& way =
            ways.emplace_back(WayToRead{sheet.name, QStringLiteral("%1 (%2)").arg(sheet.name, count)});
        splitDelimited({sheet.text.left(mostBytes).toStdString()}, '\t', [&](const Row& row) {
            if (way.rows.size() == mostRows || isEmptyRow(row))
                return;
            QStringList& cells = way.rows.emplace_back();
            for (const Cell& cell : row.cells.first(std::min(row.cells.size(), mostColumns)))
                cells << QString::fromUtf8(cell.text);
        });
    }
    return askWay(parent, file, tr("More than one sheet holds data. Choose one."), ways, {});
}

} // namespace separatrix::app
