#include "kept_work.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>

#include <random>

namespace separatrix::app {
namespace {

/// Edits, saves, opens, restores, quits and kills at random. It keeps its own account of the sets that must
/// not be lost, from nothing but the points on show, the questions asked and the files on disk.
class FileMonkey : public KeptWork, public testing::WithParamInterface<unsigned> {
protected:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    QString someFile() { return scratch.path(std::array{"a.csv", "b.csv", "c.separatrix"}.at(below(3))); }

    /// No two edits give the same points.
    void edit() {
        // A page has a copy of the points, and an edit of it gives up nothing of the original.
        if (!document().showsAside() || document().isAsideEdited())
            owed_.removeAll(points());
        const LabelledPoint fresh{{++edits_ / 8.0, 5}, edits_ % 2 == 0 ? Label::Positive : Label::Negative};
        document().edit("edit", [&](Draft& draft) { draft.add(std::array{fresh}); });
        owed_ << points();
        neverSaved_ << points();
    }

    /// Taking an edit back gives it up; stepping to another set gives up nothing.
    void step(bool back) {
        const bool ofAnEdit = (back ? document().undoName() : document().redoName()) == "edit";
        if (ofAnEdit)
            owed_.removeAll(points());
        choose(back ? "undo" : "redo");
        if (ofAnEdit && neverSaved_.contains(points()))
            owed_ << points();
    }

    void noteWhatIsSaved() {
        for (const QString& name : scratch.entries()) {
            const PointList saved = openPath(scratch.path(name)).contents.points;
            owed_.removeAll(saved);
            neverSaved_.removeAll(saved);
        }
    }

    void expectTheFileIsWhatShows() {
        if (const QString path = document().origin().path; !path.isEmpty() && !window().isWindowModified()) {
            EXPECT_EQ(openPath(path).contents.points, document().work().points);
        }
    }

    /// `leave` returns whether it dropped the window's work.
    void tryToLeave(const std::function<bool()>& leave) {
        discarded_.clear();
        const bool left = leave();
        noteWhatIsSaved();
        if (!left)
            return;
        for (const PointList& set : std::exchange(owed_, {}))
            EXPECT_TRUE(discarded_.contains(set)) << "dropped with no question";
    }

    bool openSomeFile() {
        const QString path = someFile();
        if (!QFile::exists(path))
            return false;
        bool replaced = false;
        const QObject scope;
        QObject::connect(&document(), &Document::replaced, &scope, [&] { replaced = true; });
        open(path);
        // Going back to another set replaces the points too, but can be undone.
        return replaced && !document().undoName();
    }

    bool quit() {
        if (!window().close())
            return false;
        restart();
        return true;
    }

    void killAndCheck() {
        kill();
        orphaned_ += std::exchange(owed_, {});
        const QList<PointList> onDisk = recoverable();
        for (const PointList& set : orphaned_)
            EXPECT_TRUE(onDisk.contains(set)) << "lost in a kill";
    }

    void restoreOne() {
        if (!window().findChild<QFrame*>("recovery"))
            return;
        restore();
        if (orphaned_.removeAll(points()) > 0)
            owed_ << points();
    }

    void answer() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog))
            return;
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (!box) {
            find<QLineEdit>(*dialog, "fileNameEdit").setText(someFile());
            return QTimer::singleShot(0, dialog, &QDialog::accept);
        }
        QAbstractButton* button = box->buttons()[below(static_cast<int>(box->buttons().size()))];
        if (button->text() == u"Discard") {
            QString unmatched = box->text();
            for (const PointList& set : owed_) {
                const QString line = QString("(points: %1)").arg(set.size());
                const bool isWork = set == document().work().points;
                const qsizetype named = isWork ? -1 : unmatched.indexOf(line);
                if (named >= 0)
                    unmatched.remove(named, line.size());
                if (named >= 0 || (isWork && box->text().startsWith("Save your changes?")))
                    discarded_ << set;
            }
        }
        button->click();
    }

private:
    std::mt19937 random_{GetParam()};
    int edits_ = 0;
    QList<PointList> neverSaved_;
    QList<PointList> owed_;      ///< by this window
    QList<PointList> orphaned_;  ///< owed by killed ones
    QList<PointList> discarded_; ///< in the questions now being asked
};

TEST_P(FileMonkey, LosesNoEditedSetUnlessItIsSavedOrDiscarded) {
    answerAllDialogs([this] { answer(); });
    const std::vector<std::pair<double, std::function<void()>>> moves{
        {30, [&] { edit(); }},
        {16, [&] { step(true); }},
        {6, [&] { step(false); }},
        {10, [&] { window().files().openSample(samples()[below(2)]); }},
        {8, [&] { choose(below(3) == 0 ? "saveAs" : "save"); }},
        {8, [&] { tryToLeave([&] { return openSomeFile(); }); }},
        {3, [&] { tryToLeave([&] { return window().files().startNew(); }); }},
        {4, [&] { tryToLeave([&] { return quit(); }); }},
        {4, [&] { killAndCheck(); }},
        {10, [&] { restoreOne(); }},
        {6, [&] { window().lecture().start(&lessons()[1]); }},
        {6, [&] { window().lecture().turn(below(2) == 0 ? 1 : -1); }},
        {3, [&] { window().lecture().finish(); }},
    };
    std::vector<double> weights;
    std::ranges::transform(moves, std::back_inserter(weights), [](const auto& move) { return move.first; });
    std::discrete_distribution<std::size_t> pick(weights.begin(), weights.end());
    std::mt19937 random(GetParam() + 1000);
    for (int turn = 0; turn < 150 && !HasFailure(); ++turn) {
        const std::size_t move = pick(random);
        SCOPED_TRACE(testing::Message() << "turn " << turn << ", move " << move);
        moves[move].second();
        noteWhatIsSaved();
        expectTheFileIsWhatShows();
    }
    killAndCheck();
}

INSTANTIATE_TEST_SUITE_P(Seeds, FileMonkey, monkeySeeds());

} // namespace
} // namespace separatrix::app
