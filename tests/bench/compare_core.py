"""Times the core library beside SciPy on the same data, then on shapes and sizes of every kind."""

import argparse
import json
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

import report
from report import Array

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


def time_classifying(program: Path, points: Array, queries: Array, files: tuple[Path, Path]) -> tuple[float, float]:
    """Our seconds, and the peer's."""
    queries.tofile(files[1])
    (ours,) = run_benchmarks(program, "^peer/classify", 3, 0.02, *files).values()
    subset = np.ascontiguousarray(queries[::PEER_STRIDE])
    signs = np.sign(report.scipy_scores(points, subset))
    if np.arange(1, QUERY_COUNT + 1, PEER_STRIDE) @ signs != ours.counters["checksum"]:
        raise SystemExit("The core and SciPy disagree about some queries.")
    return ours.seconds, PEER_STRIDE * report.best_seconds(lambda: report.scipy_scores(points, subset) > 0, 2)


def compare_with_scipy(program: Path, folder: Path) -> None:
    files = (folder / "points", folder / "queries")
    files[1].touch()
    boundaries = {}
    classifying: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
    for shape in report.SHAPES:
        points = report.two_clouds(POINT_COUNT, shape)
        points.tofile(files[0])
        (boundary,) = run_benchmarks(program, "^peer/boundary", 10, 0.02, *files).values()
        x0, x1, y0, y1 = (boundary.counters[side] for side in ("x0", "x1", "y0", "y1"))
        frame = (x0, x1, y0, y1)
        boundaries[shape] = (boundary.seconds, report.best_seconds(partial(report.scipy_boundary, points, frame), 3))
        for kind, queries in report.query_sets(points, frame, QUERY_COUNT).items():
            classifying[kind][shape] = time_classifying(program, points, queries, files)

    report.print_comparison(
        "boundary of 10,000 points, to a quarter pixel at 1280×800", boundaries, "`cdist` on a 100×100 grid, contourpy", "100×"
    )
    for kind, cases in classifying.items():
        report.print_comparison(f"classify 1,000,000 {kind} against 10,000 points", cases, "`cdist`", "500×")
    peer_seconds_each = min(peer for cases in classifying.values() for _, peer in cases.values()) / QUERY_COUNT
    for name, timing in run_benchmarks(program, "^peer/full/AVX", 10, 0.02, *files).items():
        instructions = name.removeprefix("peer/full/").replace("AVX3", "AVX-512")
        report.print_comparison(
            f"full mean distance of one query, {instructions}",
            {"": (timing.seconds / timing.counters["queries"], peer_seconds_each)},
            "`cdist`",
            "6×" if instructions == "AVX-512" else "none",
            cores=(1, 1),
        )


def compare_with_sweep(program: Path) -> None:
    """The sweep's work does not depend on the shape, so it runs on one."""
    timings = run_benchmarks(program, rf"^fewest/k\*/{POINT_COUNT}/", 5, 0.02)
    ours = {name.split("/")[-1]: timing for name, timing in timings.items()}
    (sweep,) = run_benchmarks(program, "^fewest/sweep/", 1, 0.02).values()
    if ours["2.5 apart"].counters["fewest"] != sweep.counters["fewest"]:
        raise SystemExit("The core and the sweep disagree about the fewest errors.")
    report.print_comparison(
        "fewest errors of 10,000 overlapping points",
        {shape: (timing.seconds, sweep.seconds) for shape, timing in ours.items()},
        "the O(n² log n) sweep, in C++",
        "1,000×",
        cores=(1, 1),
    )


def time_by_shape(program: Path, pattern: str, runs: int = 1) -> dict[tuple[str, int], dict[str, Timing]]:
    """By job and count, then by shape. Each time includes building the data set from the bare points."""
    rows: dict[tuple[str, int], dict[str, Timing]] = defaultdict(dict)
    for name, timing in run_benchmarks(program, pattern, runs, 0.02).items():
        _, job, count, shape = name.split("/")
        rows[job, int(count)][shape] = timing
    return rows


def describe(timing: Timing) -> str:
    return report.format_seconds(timing.seconds) + (", no answer" if timing.counters.get("fewest") == 0 else "")


def print_by_shape(title: str, rows: dict[tuple[str, int], dict[str, Timing]]) -> None:
    report.print_header(title, ["Work", "Points", *next(iter(rows.values()))])
    for (job, count), timings in rows.items():
        report.print_row([job, f"{count:,}", *map(describe, timings.values())])


def print_growth(program: Path) -> None:
    rows = time_by_shape(program, r"^fewest/k\*/", 2)
    print_by_shape("Fewest errors as the points grow", rows)
    steps = list(pairwise(rows.values()))
    growth = (max(more[shape].seconds / fewer[shape].seconds for fewer, more in steps) for shape in steps[0][0])
    report.print_row(["worst cost of ten times the points (target 15×)", "", *map(report.format_ratio, growth)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with -DSEPARATRIX_BENCHMARKS=ON")
    parser.add_argument("--peers-only", action="store_true", help="leave out the table of shapes and sizes")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "core_bench"
    report.print_comparison_header("The core beside its peers")
    with tempfile.TemporaryDirectory() as folder:
        compare_with_scipy(program, Path(folder))
    compare_with_sweep(program)
    if not arguments.peers_only:
        print_growth(program)
        print_by_shape("What follows from the fewest errors", time_by_shape(program, r"^fewest/k\* and.*/(10000|1000000)/"))
        print_by_shape("The core on each shape", time_by_shape(program, "^wide/"))


if __name__ == "__main__":
    main()
