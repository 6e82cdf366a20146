"""What the benchmark scripts share: the data, the SciPy peer, timing and Markdown rows."""

import os
import time
from collections.abc import Callable, Mapping, Sequence

import contourpy
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

Array = NDArray[np.float64]
Frame = tuple[float, float, float, float]  # x0, x1, y0, y1

CORES = len(os.sched_getaffinity(0))
CACHE_SIZED_DISTANCES = 60_000  # 480 kB of doubles

# How far apart the centres of the two clouds are. At 14 a line still separates 1,000,000 points.
SHAPES = {"separable": 14.0, "overlapping": 2.5, "heavily overlapping": 0.5}


def two_clouds(count: int, shape: str = "overlapping", seed: int = 1) -> Array:
    """Rows of x, y and ±1: Gaussian clouds of deviation 1 and 1.5."""
    random = np.random.default_rng(seed)
    signs = np.where(np.arange(count) % 2 == 0, 1.0, -1.0)
    noise = random.normal(size=(count, 2))
    positions = np.where(signs[:, None] > 0, noise + SHAPES[shape] * np.array([0.8, -0.6]), 1.5 * noise)
    return np.column_stack([positions, signs])


def uniform_queries(frame: Frame, count: int, seed: int = 2) -> Array:
    """Rows of x and y, a tenth of them outside the frame."""
    x0, x1, y0, y1 = frame
    shares = (np.random.default_rng(seed).random((count, 2)) - 0.5) / np.sqrt(0.9) + 0.5
    return shares * (x1 - x0, y1 - y0) + (x0, y0)


def scipy_scores(points: Array, queries: Array) -> Array:
    """The mean-distance score of each query, by cdist in chunks that stay in cache."""
    positive, negative = (np.ascontiguousarray(points[points[:, 2] == sign, :2]) for sign in (1, -1))
    rows = max(1, CACHE_SIZED_DISTANCES // max(len(positive), len(negative)))
    chunks = (queries[start : start + rows] for start in range(0, len(queries), rows))
    return np.concatenate(
        [cdist(chunk, negative).mean(axis=1) - cdist(chunk, positive).mean(axis=1) for chunk in chunks]
    )


def scipy_boundary(points: Array, frame: Frame) -> list[Array]:
    """The usual recipe: scores on a 100 × 100 grid, then a contour at 0."""
    xs, ys = np.meshgrid(np.linspace(*frame[:2], 100), np.linspace(*frame[2:], 100))
    scores = scipy_scores(points, np.column_stack([xs.ravel(), ys.ravel()]))
    return contourpy.contour_generator(xs, ys, scores.reshape(xs.shape), line_type="Separate").lines(0)


def hard_queries(points: Array, frame: Frame, count: int, seed: int = 2) -> Array:
    """Rows of x and y all along the boundary, about a pixel from it at most."""
    curve = max(scipy_boundary(points, frame), key=len)
    random = np.random.default_rng(seed)
    along = random.uniform(0, len(curve) - 1, count)
    on_curve = np.column_stack([np.interp(along, np.arange(len(curve)), axis) for axis in curve.T])
    pixel = ((frame[1] - frame[0]) / 1280, (frame[3] - frame[2]) / 800)
    return on_curve + random.uniform(-0.5, 0.5, (count, 2)) * pixel


def query_sets(points: Array, frame: Frame, count: int) -> dict[str, Array]:
    return {"uniform queries": uniform_queries(frame, count), "hard queries": hard_queries(points, frame, count)}


def best_seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The shortest wall time, which other load on the machine disturbs least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def format_seconds(seconds: float) -> str:
    if seconds >= 0.9995:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 0.9995e-3 else f"{seconds * 1e6:.3g} µs"


def print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(title: str, cells: Sequence[str]) -> None:
    print(f"\n### {title}\n")
    print_row(cells)
    print_row(["---"] * len(cells))


def format_ratio(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2g}×"


def print_comparison_header(title: str) -> None:
    print_header(title, ["Work", "Worst case", "Separatrix", "Peer", "Peer's time", "Cores", "Ratio", "Best ratio", "Target"])


def print_comparison(
    work: str, cases: Mapping[str, tuple[float, float]], peer: str, target: str, cores: tuple[int, int] = (CORES, 1)
) -> None:
    """`cases` has our seconds and the peer's for each. The ratio is how many times faster Separatrix is."""
    ratios = {case: peers / ours for case, (ours, peers) in cases.items()}
    worst = min(ratios, key=ratios.__getitem__)
    ours, peers = map(format_seconds, cases[worst])
    best = format_ratio(max(ratios.values())) if len(cases) > 1 else ""
    print_row([work, worst, ours, peer, peers, "{} against {}".format(*cores), format_ratio(ratios[worst]), best, target])
