#pragma once

#include "geometry/vectors.h"

namespace separatrix {

/// All the points at one position.
struct Voter {
    Point at;
    std::int32_t count = 0;
    std::int32_t lead = 0; ///< the positive points less the negative ones
};

/// How the distance to a voter is measured.
struct VoterMetric {
    Point weights;  ///< of the squared offsets
    Point rounding; ///< of the voters' coordinates

    /// The squared distance from `query` to `a` less that to `b`. A coordinate that they share adds exactly
    /// nothing, however large it is.
    double excess(Point a, Point b, Point query) const {
        const Point sum = (a - query) + (b - query);
        return weights.x * (a.x - b.x) * sum.x + weights.y * (a.y - b.y) * sum.y;
    }
};

/// What is known of the vote throughout some box: who surely votes, and who may.
class Ballot {
public:
    /// Whether distances that are equal but for rounding must be allowed for. They cover no area.
    enum class Ties : std::uint8_t { Count, Ignore };

    Ballot() = default;
    /// The ballot for the whole plane. `voters` must outlive it.
    Ballot(std::span<const Voter> voters, std::int32_t k);
    Ballot(const Ballot&) = delete;
    Ballot& operator=(const Ballot&) = delete;

    /// Becomes the ballot for `box`, which is within that of `wider`.
    void narrow(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties);

    std::span<const Voter> candidates() const { return candidates_; }
    /// How many of the k nearest points are among the candidates.
    std::int32_t seats() const { return seats_; }
    /// Of the points that surely vote.
    std::int32_t lead() const { return lead_; }
    /// The verdict of the whole box, if the candidates cannot change it.
    std::optional<Verdict> verdict() const { return verdict_; }
    /// Whether the candidates' order is more in doubt along y than along x.
    bool doubtAlongY() const { return doubtAlongY_; }

    /// The candidates that vote at `query`.
    std::vector<Voter> votersAt(Point query, const VoterMetric& metric) const;
    Verdict verdictAt(Point query, const VoterMetric& metric) const;

private:
    struct Standing {
        double distance = 0; ///< squared, less that of some reference
        std::int32_t count = 0;
        std::uint32_t index = 0;
    };
    /// The standing of the point that takes the last seat. Reorders `standings`.
    static Standing lastSeated(std::span<Standing> standings, std::int32_t seats);
    /// Fills `ranges_` for the candidates of `wider`, and returns the range of them all.
    Extent measure(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties);
    /// Works out what follows from the candidates.
    void survey(Ties ties);

    std::span<const Voter> candidates_;
    std::int32_t seats_ = 0;
    std::int32_t lead_ = 0;
    std::optional<Verdict> verdict_;
    bool doubtAlongY_ = false;
    Point reference_; ///< the middle of the candidates' bounds
    Point spread_;    ///< their size
    // Storage that one box leaves for the next.
    std::vector<Voter> kept_;
    std::vector<Extent> ranges_;            ///< of the squared distances, less that to the reference
    std::vector<std::pair<int, int>> bins_; ///< of their ends
};

} // namespace separatrix
