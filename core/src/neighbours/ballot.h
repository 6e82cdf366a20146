#pragma once

#include "neighbours/ballot_kernels.h"
#include "simd/site_store.h"

namespace separatrix {

/// What is known of the vote throughout some box: who surely votes, and who may.
class Ballot {
public:
    /// Whether distances that are equal but for rounding must be allowed for. They cover no area.
    enum class Ties : std::uint8_t { Count, Ignore };

    Ballot() = default;
    /// The ballot for the whole plane.
    Ballot(std::span<const Voter> voters, std::int32_t k);
    Ballot(const Ballot&) = delete;
    Ballot& operator=(const Ballot&) = delete;

    /// Becomes the ballot for `box`, which is within that of `wider`.
    void narrow(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties);

    /// Their weights are those of Votes. Not kept up once there is a verdict.
    Sites candidates() const { return candidates_.sites(); }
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
    /// Of the candidates, over `box`.
    DistanceRanges rangesOver(const Rect& box, const VoterMetric& metric, Ties ties) const;
    /// The most points among the candidates that can vote together.
    std::int32_t mostVotes(Ties ties) const;
    /// Works out what follows from the candidates.
    void take(const Survey& survey, Ties ties);

    SiteStore candidates_;
    Votes votes_{};            ///< of all the candidates
    std::int32_t largest_ = 0; ///< the most points that one of them has
    std::int32_t seats_ = 0;
    std::int32_t lead_ = 0;
    std::optional<Verdict> verdict_;
    bool doubtAlongY_ = false;
    Point reference_;            ///< the middle of the candidates' bounds
    Point spread_;               ///< their size
    std::vector<double> places_; ///< storage that one box leaves for the next
};

} // namespace separatrix
