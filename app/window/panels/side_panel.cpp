#include "window/panels/side_panel.h"

#include "window/panels/compare_pane.h"
#include "window/panels/point_table.h"
#include "window/widgets/appearance.h"

#include <QTabBar>

namespace separatrix::app {

SidePanel::SidePanel(Session& session, PlotView& plot, Notices& notices)
    : session_(session), plot_(plot), notices_(notices), layers_(new LayerPanel(session, plot)) {
    setObjectName("sidePanel");
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setTabsClosable(true);
    setElideMode(Qt::ElideRight);
    // By default the panel passes the focus to its tabs, and Tab would stop dead here while they are hidden.
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::NoFocus);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setAccessibleName(tr("Panes"));
    addTab(layers_, tr("Layers"));
    for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide})
        tabBar()->setTabButton(0, side, nullptr);
    connect(&layers_->story(), &StoryPanel::sliverZoomRequested, this, &SidePanel::sliverZoomRequested);
    connect(&layers_->story(), &StoryPanel::comparisonRequested, this, [this] { showPane(Pane::Compare); });
    connect(layers_, &LayerPanel::partChanged, this, &SidePanel::paneChanged);
    connect(this, &QTabWidget::tabCloseRequested, this, &SidePanel::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &SidePanel::paneChanged);
}

void SidePanel::setTheme(const Theme& theme) {
    // A little less than the plot's, so that the lists still fit the height.
    scale_ = std::pow(theme.scale, 0.7);
    scalePanel(*this, scale_);
    if (const WeightPane* weights = weightPane())
        weights->view().setTheme(theme);
}

void SidePanel::showLayers() {
    setCurrentIndex(0);
    show();
    shownForPane_ = false;
    Q_EMIT paneChanged();
}

void SidePanel::showPart(LayerPanel::Part part) {
    layers_->showPart(part);
    showLayers();
}

void SidePanel::toggle() {
    setVisible(isHidden());
    shownForPane_ = false;
    Q_EMIT paneChanged();
}

QWidget& SidePanel::showPane(Pane pane) {
    if (!panes_.contains(pane)) {
        open(pane);
        if (pane == Pane::Weights)
            session_.document.showLayer(Overlay::OwnLine, true);
    }
    shownForPane_ = shownForPane_ || isHidden();
    setCurrentWidget(panes_.at(pane));
    show();
    Q_EMIT paneChanged();
    return *panes_.at(pane);
}

void SidePanel::togglePane(Pane pane) {
    if (showsPane(pane))
        return closeTab(currentIndex());
    QWidget& shown = showPane(pane);
    (pane == Pane::Points ? shown : plot_).setFocus();
}

bool SidePanel::showsPane(Pane pane) const {
    return !isHidden() && panes_.contains(pane) && currentWidget() == panes_.at(pane);
}

SidePanel::Arrangement SidePanel::arrangement() const {
    Arrangement arrangement{.current = currentIndex(), .hidden = isHidden(), .part = layers_->part()};
    for (int tab = 1; tab < count(); ++tab)
        arrangement.panes.push_back(
            std::ranges::find(panes_, widget(tab), &std::pair<const Pane, QWidget*>::second)->first);
    return arrangement;
}

void SidePanel::arrange(const Arrangement& arrangement) {
    for (const Pane pane : arrangement.panes)
        open(pane);
    layers_->showPart(arrangement.part);
    setCurrentIndex(arrangement.current);
    setHidden(arrangement.hidden);
    Q_EMIT paneChanged();
}

int SidePanel::preferredWidth() const {
    if (showsPane(Pane::Weights))
        return window()->width() * 9 / 20;
    const bool narrow = currentIndex() == 0 && layers_->part() == LayerPanel::Part::Story;
    return qRound(scale_ * (showsPane(Pane::Compare) ? 590 : narrow ? 304 : 380));
}

void SidePanel::open(Pane pane) {
    const auto add = [&](QWidget* widget, const QString& title) {
        // A pane in the background must not keep the panel wide.
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panes_[pane] = widget;
        addTab(widget, title);
    };
    if (pane == Pane::Points) {
        add(new PointTable(session_.document, notices_), tr("Points"));
    } else if (pane == Pane::Compare) {
        auto* compare = new ComparePane(session_);
        connect(compare, &ComparePane::exportRequested, this,
                [this] { Q_EMIT exportRequested(Subject::Comparison); });
        add(compare, tr("Compare"));
    } else {
        auto* weights = new WeightPane(session_, plot_);
        connect(weights, &WeightPane::exportRequested, this,
                [this] { Q_EMIT exportRequested(Subject::Weights); });
        add(weights, tr("Weight space"));
    }
}

void SidePanel::closeTab(int index) {
    QWidget* pane = widget(index);
    std::erase_if(panes_, [&](const auto& entry) { return entry.second == pane; });
    delete pane;
    if (panes_.empty() && std::exchange(shownForPane_, false))
        hide();
    plot_.setFocus();
    Q_EMIT paneChanged();
}

} // namespace separatrix::app
