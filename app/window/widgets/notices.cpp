#include "window/widgets/notices.h"

#include "window/widgets/appearance.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QFrame>

namespace separatrix::app {

Notices::Notices(QWidget* over) : QWidget(over) {
    setObjectName("notices");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    over->installEventFilter(this);
    confirmationTimer_.setSingleShot(true);
    connect(&confirmationTimer_, &QTimer::timeout, this, [this] { dismiss("confirmation"); });
    hide();
}

void Notices::confirm(const QString& text) {
    post("confirmation", text);
    confirmationTimer_.start(5000);
}

void Notices::post(const QString& topic, const QString& text, const QList<Answer>& answers) {
    dismiss(topic);
    auto* card = new QFrame(this);
    card->setObjectName(topic);
    card->setProperty("role", "notice");
    card->setAccessibleName(text);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 7, 5, 9);
    grid->addWidget(plainLabel(text), 0, 0);
    grid->setColumnStretch(0, 1);
    QToolButton* close = iconButton("close", tr("Close this message"));
    close->setIconSize({16, 16});
    grid->addWidget(close, 0, 1, Qt::AlignTop);
    connect(close, &QToolButton::clicked, this, [this, topic] { dismiss(topic); });
    if (!answers.empty()) {
        auto* row = new QHBoxLayout;
        grid->addLayout(row, 1, 0, 1, 2);
        for (const Answer& answer : answers) {
            QPushButton* button = textButton(answer.text);
            row->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, topic, chosen = answer.chosen] {
                dismiss(topic);
                chosen();
            });
        }
        row->addStretch();
    }
    layout()->addWidget(card);
    card->show();
    place();
    QAccessibleEvent alert(card, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notices::dismiss(const QString& topic) {
    if (auto* card = findChild<QFrame*>(topic, Qt::FindDirectChildrenOnly)) {
        card->setObjectName({});
        card->hide();
        layout()->removeWidget(card);
        card->deleteLater();
        place();
    }
}

void Notices::place() {
    constexpr int inset = 22;
    const int width = std::min(290, parentWidget()->width() - 2 * inset);
    setVisible(!layout()->isEmpty());
    const int height = layout()->totalHeightForWidth(width);
    // Above the axis labels, and in the corner that a rising boundary leaves empty.
    constexpr int axisRoom = 70;
    setGeometry(parentWidget()->width() - width - inset,
                std::max(0, parentWidget()->height() - height - axisRoom), width, height);
    raise();
}

bool Notices::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace separatrix::app
