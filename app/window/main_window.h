#pragma once

#include "window/files/autosave.h"
#include "window/files/files.h"
#include "window/files/result_files.h"
#include "window/workspace.h"

#include <QMainWindow>

namespace separatrix::app {

class ToolBar;

/// One window: a session, its files, and the widgets that show it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the ten bugs.
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    Lecture& lecture() { return lecture_; }
    Files& files() { return files_; }
    ResultFiles& resultFiles() { return resultFiles_; }
    Autosave& autosave() { return autosave_; }
    Preferences& preferences() { return preferences_; }
    Workspace& workspace() const { return *workspace_; }
    ToolBar& toolBar() const { return *toolBar_; }

    void setPresenting(bool presenting);
    /// With no subject, on that of the last export.
    void showExport(std::optional<Subject> subject = {});
    void copyPlot();
    /// Makes the widgets anew in the chosen language and theme, once the menu that asked has closed.
    void applyPreferencesSoon();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// For the parts that outlive the widgets.
    std::function<Notices&()> currentNotices() const;
    void makeWidgets();
    void deleteWidgets();
    void remakeWidgets();
    void showTitle();
    ExportSpec exportSpec() const;

    Preferences preferences_;
    Session session_;
    Lecture lecture_{session_};
    FileChooser chooser_{session_.document, preferences_};
    Files files_;
    ResultFiles resultFiles_;
    Autosave autosave_;
    Workspace* workspace_ = nullptr;
    ToolBar* toolBar_ = nullptr;
    std::optional<ExportSpec> lastExport_;
    FigureSettings slideSettings_;
};

} // namespace separatrix::app
