"""Times the methods of a first course beside scikit-learn, then across their sliders and on 1,000,000 points."""

import argparse
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import contourpy
import numpy as np
from sklearn.base import BaseEstimator
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

import report
from compare_core import Timing, run_benchmarks
from report import Array


@dataclass(frozen=True)
class Match:
    method: str
    count: int
    peer: Callable[[Array], BaseEstimator]  # given the positions
    target: str
    grid: tuple[int, int] = (100, 100)


MATCHES = [
    Match("soft-margin", 10_000, lambda _: SVC(kernel="linear"), "200×"),
    Match("kernel-svm", 1_000, lambda positions: SVC(gamma=1 / positions.var(axis=0).sum()), "5×"),
    Match("neighbours", 10_000, lambda _: KNeighborsClassifier(), "30×", (1280, 800)),
    Match("logistic", 10_000, lambda _: LogisticRegression(), "3×"),
    Match("lda", 10_000, lambda _: LinearDiscriminantAnalysis(), "3×"),
    Match("qda", 10_000, lambda _: QuadraticDiscriminantAnalysis(), "3×"),
    Match("tree", 10_000, lambda _: DecisionTreeClassifier(max_depth=3), "3×"),
]


def time_core(program: Path, points: Array, pattern: str, runs: int) -> dict[str, Timing]:
    with tempfile.NamedTemporaryFile() as file:
        points.tofile(file.name)
        timings = run_benchmarks(program, pattern, runs, 0.03, Path(file.name))
    return {name.removesuffix("/process_time"): timing for name, timing in timings.items()}


def peer_boundary(match: Match, points: Array, frame: report.Frame, fitted: list[BaseEstimator]) -> object:
    """The usual recipe: fit, score a grid, contour. The model is left in `fitted`."""
    model = match.peer(points[:, :2]).fit(points[:, :2], points[:, 2])
    fitted[:] = [model]
    xs, ys = np.meshgrid(np.linspace(*frame[:2], match.grid[0]), np.linspace(*frame[2:], match.grid[1]))
    grid = np.column_stack([xs.ravel(), ys.ravel()])
    # For neighbours, predict_proba is several times quicker than predict.
    scored = hasattr(model, "decision_function")
    scores = model.decision_function(grid) if scored else model.predict_proba(grid)[:, 1] - 0.5
    return contourpy.contour_generator(xs, ys, scores.reshape(xs.shape), line_type="Separate").lines(0)


def time_match(program: Path, match: Match, points: Array) -> tuple[float, float]:
    """Our seconds, and the peer's."""
    (timing,) = time_core(program, points, f"^boundary/{match.method}/", 5).values()
    x0, x1, y0, y1 = (timing.counters[side] for side in ("x0", "x1", "y0", "y1"))
    fitted: list[BaseEstimator] = []
    work = partial(peer_boundary, match, points, (x0, x1, y0, y1), fitted)
    with threadpool_limits(1):
        seconds = report.best_seconds(work, 1)
        if seconds < 0.2:
            seconds = report.best_seconds(work, 10)
    # The peer's solvers stop at a tolerance, which moves a point or two.
    positives = (fitted[0].predict(points[:, :2]) > 0).sum()
    if abs(positives - timing.counters["positives"]) > match.count / 500:
        raise SystemExit(f"The core and scikit-learn disagree about {match.method}.")
    return timing.seconds, seconds


def compare_with_scikit_learn(program: Path) -> None:
    report.print_comparison_header("From points to a boundary, beside scikit-learn")
    for match in MATCHES:
        report.print_comparison(
            f"`{match.method}`, {match.count:,} points",
            {shape: time_match(program, match, report.two_clouds(match.count, shape)) for shape in report.SHAPES},
            f"scikit-learn on a {match.grid[0]}×{match.grid[1]} grid, contourpy",
            match.target,
        )


def describe(timing: Timing) -> str:
    if not timing.counters["exists"]:
        return "no fit"
    return report.format_seconds(timing.seconds) + ("" if timing.counters["complete"] else ", a sketch")


def go_wide(program: Path, count: int, pattern: str) -> None:
    columns = [time_core(program, report.two_clouds(count, shape), pattern, 1) for shape in report.SHAPES]
    report.print_header(f"Fit, boundary, evidence and verdicts of {count:,} points", ["Method and setting", *report.SHAPES])
    for name in columns[0]:
        report.print_row([name.removeprefix("frame/"), *(describe(column[name]) for column in columns)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with -DSEPARATRIX_BENCHMARKS=ON")
    parser.add_argument("--peers-only", action="store_true", help="leave out the sliders and the large sets")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "methods_bench"
    compare_with_scikit_learn(program)
    if not arguments.peers_only:
        go_wide(program, 1_000, "^frame/")
        go_wide(program, 1_000_000, "^frame/(logistic|soft-margin|neighbours/(5|999)/|lda|qda|tree)")


if __name__ == "__main__":
    main()
