#pragma once

#include "export/slides.h"

namespace separatrix::app {

enum class Subject : std::uint8_t {
    Plot,
    Animation,
    Sweep,
    Boundaries,
    Equations,
    Steps,
    Markers,
    Comparison,
    Weights,
    Lesson
};

struct SubjectInfo {
    Subject id;
    const char* name; ///< on the command line
    const char* sourceTitle;
    QStringList extensions; ///< the first is the usual one
    bool isPicture = false;
    bool hasLayers = false;
    bool hasFrames = false;

    QString title() const;
};

/// Where several have an extension, it stands for the first of them.
std::span<const SubjectInfo> subjectInfos();
const SubjectInfo& infoOf(Subject subject);

/// A theme with the size and legend that suit it.
struct Preset {
    const char* name; ///< on the command line
    const char* sourceTitle;
    ColourScheme scheme;
    QSizeF size;
    double scale = 1;
    SizeUnit unit = SizeUnit::Pixels;
    LegendPlace legend = LegendPlace::Beside;

    QString title() const;
    /// `settings` with what the preset decides.
    FigureSettings appliedTo(FigureSettings settings) const;
};

/// The first is the default.
std::span<const Preset> presets();

struct ExportSpec {
    Subject subject = Subject::Plot;
    QString extension; ///< one of the subject's
    Contents contents; ///< its presentation gives the layers, the step and the view
    std::optional<qsizetype> currentMarker;
    FigureOptions figure;
    std::uint64_t seed = 1;
    const Lesson* lesson = nullptr; ///< for slides; null for the document's own pages, if it has any
    std::optional<Contents> work;   ///< the document, where `contents` is only a page of it
};

/// One export, for the dialog and the command line alike. A picture is made on the GUI thread; after that,
/// any one thread may use it.
class Export {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    explicit Export(ExportSpec spec);

    /// Returns a sentence for each thing that was asked for and does not exist for the data. Throws FileError
    /// or Cancelled, and then changes no file.
    QStringList write(const QString& path, const Progress& progress = {});
    /// The picture, or a typical frame or slide of it. Throws Cancelled.
    QImage image(double scale, const std::stop_token& stop = {});
    /// What a subject that is no picture would write, cut off after about `limit` bytes. Throws as write().
    QString text(qint64 limit, const std::stop_token& stop = {});

private:
    QStringList writeText(QIODevice& out, const QString& path, const Progress& progress) const;

    ExportSpec spec_;
    std::optional<Figure> figure_;
    std::optional<Slides> slides_;
};

} // namespace separatrix::app
