"""Times the core library beside SciPy on the same data, then on shapes and sizes of every kind."""

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import report

POINT_COUNT = 10_000
QUERY_COUNT = 1_000_000
PEER_STRIDE = 100  # core_bench takes its checksum over the same queries


@dataclass(frozen=True)
class Timing:
    seconds: float
    counters: dict[str, float]


def run_benchmarks(
    program: Path, pattern: str, runs: int, seconds_each: float, *files: Path
) -> dict[str, Timing]:
    """The best of `runs` for each benchmark whose name matches."""
    options = [f"filter={pattern}", f"repetitions={runs}", f"min_time={seconds_each}", "format=json"]
    command = [program, *(f"--benchmark_{option}" for option in options), *files]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    best: dict[str, Timing] = {}
    for result in json.loads(output)["benchmarks"]:
        name = result["run_name"].removesuffix("/real_time")
        counters = {key: value for key, value in result.items() if isinstance(value, float)}
        timing = Timing(result["real_time"] / 1e3, counters)
        if result["run_type"] == "iteration" and (name not in best or timing.seconds < best[name].seconds):
            best[name] = timing
    return best


def compare_with_scipy(program: Path, folder: Path) -> None:
    points = report.two_clouds(POINT_COUNT)
    files = (folder / "points", folder / "queries")
    points.tofile(files[0])
    files[1].touch()
    report.print_comparison_header()

    boundary = run_benchmarks(program, "^peer/boundary", 10, 0.05, *files)["peer/boundary"]
    x0, x1, y0, y1 = (boundary.counters[side] for side in ("x0", "x1", "y0", "y1"))
    report.print_comparison(
        "boundary of 10,000 points, to a quarter pixel at 1280×800",
        boundary.seconds,
        "`cdist` on a 100×100 grid, contourpy",
        report.best_seconds(lambda: report.scipy_boundary(points, (x0, x1, y0, y1))),
        "100×",
    )

    queries = report.uniform_queries((x0, x1, y0, y1), QUERY_COUNT)
    queries.tofile(files[1])
    timings = run_benchmarks(program, "^peer/(classify|full/AVX)", 10, 0.05, *files)
    classify = timings.pop("peer/classify")
    subset = np.ascontiguousarray(queries[::PEER_STRIDE])
    signs = np.sign(report.scipy_scores(points, subset))
    if np.arange(1, QUERY_COUNT + 1, PEER_STRIDE) @ signs != classify.counters["checksum"]:
        raise SystemExit("The core and SciPy disagree about some queries.")
    peer_seconds_each = report.best_seconds(lambda: report.scipy_scores(points, subset) > 0) / len(subset)
    report.print_comparison(
        "classify 1,000,000 queries against 10,000 points",
        classify.seconds,
        f"`cdist`, timed on every {PEER_STRIDE}th query and scaled",
        peer_seconds_each * QUERY_COUNT,
        "500×",
    )

    for name, timing in timings.items():
        instructions = name.removeprefix("peer/full/").replace("AVX3", "AVX-512")
        report.print_comparison(
            f"full mean distance of one query, one core, {instructions}",
            timing.seconds / timing.counters["queries"],
            "`cdist`",
            peer_seconds_each,
            "6×" if instructions == "AVX-512" else "none",
        )


def compare_with_sweep(program: Path) -> None:
    (ours,) = run_benchmarks(program, r"^fewest/k\*/10000/2.5 apart", 10, 0.05).values()
    (sweep,) = run_benchmarks(program, "^fewest/sweep/", 1, 0.05).values()
    if ours.counters["fewest"] != sweep.counters["fewest"]:
        raise SystemExit("The core and the sweep disagree about the fewest errors.")
    report.print_comparison(
        "fewest errors of 10,000 overlapping points",
        ours.seconds,
        "a sweep about every point, in C++",
        sweep.seconds,
        "1,000×",
    )


def print_by_shape(program: Path, pattern: str) -> None:
    """Each time includes building the data set from the bare points."""
    rows: dict[tuple[str, int], dict[str, str]] = {}
    for name, timing in run_benchmarks(program, pattern, 1, 0.02).items():
        _, job, count, shape = name.split("/")
        rows.setdefault((job, int(count)), {})[shape] = report.format_seconds(timing.seconds)
    report.print_header(["Work", "Points", *next(iter(rows.values()))])
    for (job, count), times in rows.items():
        report.print_row([job, f"{count:,}", *times.values()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with -DSEPARATRIX_BENCHMARKS=ON")
    parser.add_argument("--peers-only", action="store_true", help="leave out the table of shapes and sizes")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "core_bench"
    with tempfile.TemporaryDirectory() as folder:
        compare_with_scipy(program, Path(folder))
    compare_with_sweep(program)
    if not arguments.peers_only:
        print_by_shape(program, "^wide/")
        print_by_shape(program, "^fewest/k")


if __name__ == "__main__":
    main()
