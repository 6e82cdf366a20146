#include "formats/tables/gathered_points.h"

#include "formats/text/cell_text.h"

namespace separatrix::app {
namespace {

struct TooManyClasses {};

class Gatherer {
public:
    Gatherer(const Table& table, const Roles& roles, const WantedClasses& wanted)
        : table_(table),
          roles_(roles),
          mark_(table.decimalMarkOf(roles.x, roles.y)),
          takesAll_(wanted.names.empty() || wanted.othersToo) {
        for (const QString& name : wanted.names)
            wantedKeys_ << classKeyOf(name);
        points_.runs.emplace_back();
    }

    void add(const Row& row) {
        if (isEmptyRow(row))
            return;
        const std::string_view name = roles_.label ? table_.cell(row, *roles_.label) : std::string_view();
        const bool labelled = roles_.label && (!table_.columns[*roles_.label].lacks(name) ||
                                               (!wantedKeys_.empty() && isNamed(name)));
        if (labelled && !takesAll_ && !isNamed(name))
            return points_.ofOtherClasses.add(row.line);
        const Point at{table_.coordinate(row, roles_.x, mark_), table_.coordinate(row, roles_.y, mark_)};
        if (std::isnan(at.x) || std::isnan(at.y)) {
            points_.incomplete.add(row.line);
        } else if (labelled) {
            points_.runs.back().push_back({at, points_.spellings.add(name)});
            ++points_.count;
        } else {
            points_.markers.append(at);
            points_.unlabelled.add(row.line);
        }
    }

    GatheredPoints finish() {
        points_.runs.back().shrink_to_fit();
        return std::move(points_);
    }

private:
    bool isNamed(std::string_view name) {
        const std::size_t index = seen_.add(name);
        if (index == seenIsWanted_.size())
            seenIsWanted_.push_back(wantedKeys_.contains(classKeyOf(classNameIn(name))));
        return seenIsWanted_[index];
    }

    const Table& table_;
    Roles roles_;
    DecimalMark mark_;
    bool takesAll_;
    QStringList wantedKeys_;
    Spellings seen_;
    std::vector<bool> seenIsWanted_;
    GatheredPoints points_;
};

void appendGathered(GatheredPoints& all, GatheredPoints part, const WantedClasses& wanted) {
    const std::size_t known = all.spellings.size();
    const std::vector<std::size_t> indices = all.spellings.add(part.spellings);
    if (all.spellings.size() > known && (all.spellings.size() > maxSpellings ||
                                         (wanted.names.empty() && all.spellings.classes().list.size() > 2)))
        throw TooManyClasses();
    for (GatheredPoints::Entry& entry : all.runs.emplace_back(std::move(part.runs.front())))
        entry.spelling = indices[entry.spelling];
    all.count += part.count;
    all.markers += part.markers;
    all.unlabelled.add(part.unlabelled);
    all.incomplete.add(part.incomplete);
    all.ofOtherClasses.add(part.ofOtherClasses);
    all.passedOverText = all.passedOverText || part.passedOverText;
}

} // namespace

WantedClasses WantedClasses::of(const Choice& choice) {
    if (choice.classes.empty() && !choice.positive.isEmpty())
        return {{choice.positive}, true};
    return {choice.classes};
}

PointList GatheredPoints::labelled(const Spellings::Classes& classes, std::span<const Label> sides) const {
    PointList points(static_cast<qsizetype>(count));
    LabelledPoint* next = points.data();
    for (const std::vector<Entry>& run : runs)
        for (const Entry& entry : run)
            *next++ = {entry.at, sides[static_cast<std::size_t>(classes.ofSpelling[entry.spelling])]};
    return points;
}

QStringList GatheredPoints::notes() const {
    QStringList notes;
    if (incomplete.count() > 0)
        notes << tr("Skipped %Ln row(s) with a missing coordinate: %1.", nullptr, incomplete.count())
                     .arg(incomplete.lines());
    if (ofOtherClasses.count() > 0)
        notes << tr("Left out %Ln row(s) of other classes.", nullptr, ofOtherClasses.count());
    return notes;
}

std::optional<GatheredPoints> gatherPoints(const Table& table, const Roles& roles,
                                           const WantedClasses& wanted, const Progress& progress) {
    GatheredPoints all;
    const auto gatherBlock = [&](TextBlock block) {
        Gatherer gatherer(table, roles, wanted);
        const bool passedOverText = table.split(block, [&](const Row& row) { gatherer.add(row); });
        GatheredPoints part = gatherer.finish();
        part.passedOverText = passedOverText;
        return part;
    };
    try {
        table.scan(progress, gatherBlock, [&](GatheredPoints part) {
            appendGathered(all, std::move(part), wanted);
            checkPointCount(all.count, table.input.name());
            if (all.markers.size() > maxMarkers)
                throw FileError(table.input.name(),
                                GatheredPoints::tr("More than 100,000 rows have no class, which is the limit "
                                                   "for markers. Classify them as a file of queries."));
        });
    } catch (const TooManyClasses&) {
        return std::nullopt;
    }
    return all;
}

GatheredPoints gatherSample(const Table& table, const Survey& survey, const Roles& roles,
                            const WantedClasses& wanted) {
    Gatherer gatherer(table, roles, wanted);
    QString failure;
    std::size_t doubtful = 0;
    for (const KeptRow& kept : survey.sample) {
        try {
            gatherer.add(kept.row());
        } catch (const AmbiguousComma&) {
            // The full read asks, and the row then counts.
            ++doubtful;
        } catch (const FileError& error) {
            if (failure.isEmpty())
                failure = GatheredPoints::tr("Line %1: %2").arg(QString::number(error.line()), error.cause());
        }
    }
    GatheredPoints sample = gatherer.finish();
    if (failure.isEmpty() && std::ssize(survey.sample) == survey.rows && sample.count + doubtful == 0)
        failure = GatheredPoints::tr("No row has both coordinates and one of the two classes.");
    sample.obstacle = failure;
    return sample;
}

} // namespace separatrix::app
