#include "window/lecture/page_dialog.h"

#include "lesson/showing.h"
#include "window/widgets/appearance.h"

namespace separatrix::app {

PageDialog::PageDialog(const QString& title, Page page, Contents work, QWidget* parent)
    : FormDialog(title, parent), page_(std::move(page)), work_(std::move(work)) {
    title_->setObjectName("pageTitle");
    title_->setText(page_.title);
    text_->setObjectName("pageText");
    text_->setPlainText(page_.text);
    text_->setTabChangesFocus(true);
    text_->setMinimumWidth(480);
    text_->setFixedHeight(130);
    prompt_->setObjectName("pagePrompt");
    prompt_->setText(page_.prompt);
    prompt_->setPlaceholderText(tr("Shown in the window, and left out of slides"));
    animation_->setObjectName("pageAnimation");
    for (const auto& [animation, name] : {std::pair(Animation::None, tr("Nothing plays")),
                                          {Animation::ToGreen, tr("The search plays up to green")},
                                          {Animation::FromGreen, tr("The search plays on from green")},
                                          {Animation::WholeSearch, tr("The whole search plays")},
                                          {Animation::Sweep, tr("The chosen method’s parameter sweeps")}})
        animation_->addItem(name, static_cast<int>(animation));
    animation_->setCurrentIndex(animation_->findData(static_cast<int>(page_.animation)));
    ownPoints_->setObjectName("pageOwnPoints");
    ownPoints_->setChecked(page_.points.has_value());
    ownPoints_->setEnabled(!needsOwnPoints(pictureOf(page_, work_), work_));

    auto* insert = new QPushButton(tr("Insert a live number"));
    insert->setObjectName("insertField");
    insert->setAutoDefault(false);
    insert->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    insert->setMenu(new QMenu(insert));
    listFields(*insert->menu());
    auto* preview = new QPlainTextEdit;
    preview->setObjectName("pagePreview");
    preview->setReadOnly(true);
    preview->setFocusPolicy(Qt::NoFocus);
    preview->setFrameShape(QFrame::NoFrame);
    preview->viewport()->setBackgroundRole(QPalette::Window);
    preview->setFixedHeight(100);
    form().addRow(tr("&Title"), title_);
    form().addRow(tr("Te&xt"), text_);
    form().addRow(QString(), insert);
    form().addRow(tr("It reads"), preview);
    form().addRow(tr("To t&ry"), prompt_);
    form().addRow(tr("On &arrival"), animation_);
    form().addRow(QString(), ownPoints_);

    analysis_.follow([this] { return Showing(this->page(), work_).request(); });
    connect(text_, &QPlainTextEdit::textChanged, &analysis_, &LiveAnalysis::schedule);
    connect(&analysis_, &LiveAnalysis::updated, preview, [this, preview] {
        preview->setPlainText(filledText(text_->toPlainText(), pictureOf(page_, work_), *analysis_.latest()));
    });
    analysis_.schedule();
}

void PageDialog::listFields(QMenu& menu) {
    const auto offer = [this](QMenu* within, const Field& field, std::optional<Method> method) {
        const QString quotation = field.quotation(method);
        within
            ->addAction(field.title(), this,
                        [this, quotation] {
                            text_->insertPlainText(quotation);
                            text_->setFocus();
                        })
            ->setObjectName(quotation);
    };
    const auto offerMethod = [&](QMenu* within, Method method) {
        QMenu* own = within->addMenu(layerTitle(method));
        for (const Field& field : fields())
            if (field.isOf(method))
                offer(own, field, method);
    };
    for (const Method method : methodsIn(page_.presentation.layers))
        offerMethod(&menu, method);
    QMenu* others = menu.addMenu(tr("Other methods"));
    for (const LayerId layer : allLayers())
        if (const Method* method = std::get_if<Method>(&layer); method && !page_.presentation.shows(layer))
            offerMethod(others, *method);
    menu.addSeparator();
    for (const Field& field : fields())
        if (!field.isOfMethod())
            offer(&menu, field, std::nullopt);
}

Page PageDialog::page() const {
    Page page = withPicture(page_, pictureOf(page_, work_), ownPoints_->isChecked());
    page.title = title_->text().trimmed();
    page.text = text_->toPlainText().trimmed();
    page.prompt = prompt_->text().trimmed();
    page.animation = static_cast<Animation>(animation_->currentData().toInt());
    return page;
}

std::optional<QString> PageDialog::apply() {
    if (page().animation == Animation::Sweep && !page_.presentation.sweptParameter())
        return tr("The chosen method, “%1”, has no parameter to sweep.")
            .arg(layerTitle(page_.presentation.chosen));
    return std::nullopt;
}

} // namespace separatrix::app
