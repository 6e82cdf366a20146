"""What the benchmark scripts share: the data, the SciPy peer, timing and Markdown rows."""

import time
from collections.abc import Callable, Sequence

import contourpy
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

Array = NDArray[np.float64]
Frame = tuple[float, float, float, float]  # x0, x1, y0, y1

CACHE_SIZED_DISTANCES = 60_000  # 480 kB of doubles


def two_clouds(count: int, seed: int = 1) -> Array:
    """Rows of x, y and ±1: Gaussian clouds of deviation 1 and 1.5, with centres 2.5 apart."""
    random = np.random.default_rng(seed)
    signs = np.where(np.arange(count) % 2 == 0, 1.0, -1.0)
    noise = random.normal(size=(count, 2))
    positions = np.where(signs[:, None] > 0, noise + (2, -1.5), 1.5 * noise)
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


def print_header(cells: Sequence[str]) -> None:
    print()
    print_row(cells)
    print_row(["---"] * len(cells))


def print_comparison_header() -> None:
    print_header(["Work", "Separatrix", "Peer", "Peer's time", "Ratio", "Target"])


def print_comparison(work: str, seconds: float, peer: str, peer_seconds: float, target: str) -> None:
    """The ratio is how many times faster Separatrix is."""
    ratio = peer_seconds / seconds
    shown = f"{ratio:.0f}×" if ratio >= 20 else f"{ratio:.2g}×"
    print_row([work, format_seconds(seconds), peer, format_seconds(peer_seconds), shown, target])
