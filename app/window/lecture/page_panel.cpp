#include "window/lecture/page_panel.h"

#include "export/slides.h"
#include "window/widgets/appearance.h"

#include <QGridLayout>
#include <QPainter>

namespace separatrix::app {

class PagePanel::KeyView : public QWidget {
public:
    PageKey key;
    Theme theme = windowTheme();

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        key.paint(painter, theme, rect());
    }
};

PagePanel::PagePanel(Session& session, Lecture& lecture, PageEdits& edits)
    : session_(session),
      lecture_(lecture),
      counter_(mutedLabel()),
      title_(plainLabel()),
      text_(plainLabel()),
      prompt_(plainLabel()),
      key_(new KeyView),
      changeNote_(mutedLabel()),
      edit_(textButton(tr("Edit…"))),
      update_(textButton(tr("Update the page"))),
      back_(textButton(tr("Back"))),
      next_(primaryButton(tr("Next"))),
      changeBar_(makeChangeBar(edits)) {
    setObjectName("pagePanel");
    title_->setObjectName("lessonTitle");
    text_->setObjectName("lessonStory");
    next_->setObjectName("lessonNext");
    edit_->setObjectName("pageEdit");
    prompt_->setProperty("role", "notice");
    prompt_->setContentsMargins(10, 8, 10, 8);
    QToolButton* close = iconButton("close", tr("Back to your points"));
    close->setObjectName("lessonClose");
    connect(close, &QToolButton::clicked, &lecture, &Lecture::finish);
    connect(edit_, &QPushButton::clicked, this,
            [&] { lecture.lesson() ? edits.copyLesson() : edits.editWords(); });
    connect(back_, &QPushButton::clicked, this, [&] { lecture.turn(-1); });
    connect(next_, &QPushButton::clicked, this, [&] {
        if (lecture.index() + 1 == lecture.pages().size())
            lecture.finish();
        else
            lecture.turn(1);
    });

    auto* words = new QWidget;
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins({});
    column->setSpacing(12);
    for (QLabel* label : {title_, text_, prompt_})
        column->addWidget(label);
    column->addWidget(key_, 1);
    auto* head = new QHBoxLayout;
    head->addWidget(counter_, 1);
    head->addWidget(edit_);
    head->addWidget(close);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 10, 16, 14);
    grid->addLayout(head, 0, 0, 1, 2);
    grid->addWidget(scrolling(words), 1, 0, 1, 2);
    grid->addWidget(changeBar_, 2, 0, 1, 2);
    grid->addWidget(back_, 3, 0);
    grid->addWidget(next_, 3, 1);
    back_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    grid->setRowStretch(1, 1);
    hide();
    connect(&session.analysis, &LiveAnalysis::updated, this, &PagePanel::refresh);
    connect(&lecture, &Lecture::changed, this, &PagePanel::refresh);
}

QWidget* PagePanel::makeChangeBar(PageEdits& edits) {
    QPushButton* putBack = textButton(tr("Put back (R)"));
    update_->setObjectName("pageUpdate");
    changeNote_->setObjectName("pageChanged");
    connect(putBack, &QPushButton::clicked, &lecture_, &Lecture::putBack);
    connect(update_, &QPushButton::clicked, this, [&] { edits.update(); });
    auto* bar = new QWidget;
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->addWidget(changeNote_, 0, 0, 1, 2);
    grid->addWidget(putBack, 1, 0);
    grid->addWidget(update_, 1, 1);
    return bar;
}

void PagePanel::arrange(double typeScale, int width, bool presenting) {
    typeScale_ = typeScale;
    presenting_ = presenting;
    setFixedWidth(qRound(width * typeScale));
    refresh();
    fitWords();
}

void PagePanel::refresh() {
    if (!lecture_.isRunning())
        return;
    const bool own = lecture_.showsOwnPage();
    const qsizetype number = lecture_.index() + 1;
    counter_->setText(tr("Page %1 of %2").arg(number).arg(lecture_.pages().size()));
    edit_->setText(own ? tr("Edit…") : tr("Copy to edit"));
    edit_->setVisible(!presenting_);
    back_->setEnabled(number > 1);
    next_->setText(number == lecture_.pages().size() ? tr("Finish") : tr("Next"));
    update_->setVisible(own && !presenting_);
    changeNote_->setText(session_.document.isAsideEdited()
                             ? tr("Your edits are kept aside, apart from the page.")
                             : tr("This differs from the page."));
    bool differs = changeBar_->isHidden() == lecture_.isChanged();
    changeBar_->setVisible(lecture_.isChanged());

    const Page& page = lecture_.page();
    const Contents contents = session_.document.shown();
    prompt_->setVisible(!page.prompt.isEmpty());
    for (const auto& [label, words] :
         {std::pair(title_, page.title), {text_, page.text}, {prompt_, tr("Try it: %1").arg(page.prompt)}}) {
        const QString filled = filledText(words, contents, *session_.analysis.latest());
        differs = differs || filled != label->text();
        label->setText(filled);
    }
    const PageKey key(session_.scene(), key_->theme);
    differs = std::exchange(key_->key, key).height(1) != key.height(1) || differs;
    key_->update();
    if (differs)
        fitWords();
}

// A class that runs on a clicker cannot scroll.
void PagePanel::fitWords() {
    const int controlsHeight = 140 + (changeBar_->isHidden() ? 0 : changeBar_->sizeHint().height());
    const std::array<std::tuple<QLabel*, double, bool>, 3> parts{
        {{title_, 23, true}, {text_, 18, false}, {prompt_, 15, false}}};
    const QRect column(0, 0, minimumWidth() - 50, 0);
    Theme theme = Theme::of(windowTheme().scheme, typeScale_);
    const auto heightNeeded = [&] {
        int sum = controlsHeight + qCeil(key_->key.height(theme.scale));
        for (const auto& [label, size, bold] : parts)
            sum += QFontMetrics(theme.font(size, bold))
                       .boundingRect(column, Qt::TextWordWrap, label->text())
                       .height();
        return sum;
    };
    while (isVisible() && theme.scale > 0.7 && heightNeeded() > height())
        theme.scale *= 0.95;
    for (const auto& [label, size, bold] : parts)
        label->setFont(theme.font(size, bold));
    key_->theme = theme;
    // At once, so that no frame shows new words clipped to the room of the old ones.
    text_->parentWidget()->layout()->activate();
}

} // namespace separatrix::app
