"""Times the window and the command line beside their peers, then every feature on every shape and size."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import report

HERE = Path(__file__).parent
SIZES = (10, 10_000, 1_000_000)
PEER_STRIDE = 100


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def process_seconds(*command: str | Path, runs: int = 10) -> float:
    with tempfile.TemporaryFile() as out:
        return report.best_seconds(lambda: subprocess.run(command, check=True, stdout=out), runs)


def peak_megabytes(*command: str | Path) -> float:
    with tempfile.NamedTemporaryFile("r") as figure:
        output_of("time", "--format=%M", f"--output={figure.name}", *command)
        return int(figure.read()) / 1024


def write_points(path: Path, count: int) -> report.Array:
    points = report.two_clouds(count)
    table = pd.DataFrame(points[:, :2], columns=["x", "y"]).assign(label=points[:, 2].astype(int))
    table.to_csv(path, index=False)
    return points


def matplotlib_drag_seconds(points: report.Array, frame: report.Frame) -> list[float]:
    """Each event moves a point, finds the boundary again and redraws the canvas."""
    canvas = FigureCanvasAgg(Figure(figsize=(9.8, 5.2), dpi=100))
    axes = canvas.figure.subplots()
    dots = axes.scatter(points[:, 0], points[:, 1], c=points[:, 2], s=8)
    (curve,) = axes.plot([], [])

    def drag() -> None:
        points[0, 0] += 0.01
        dots.set_offsets(points[:, :2])
        curve.set_data(*max(report.scipy_boundary(points, frame), key=len).T)
        canvas.draw()

    return [report.best_seconds(drag, 1) for _ in range(21)][1:]


def compare_gestures(programs: Path, small: Path, large: Path, points: report.Array, frame: report.Frame) -> None:
    rows = (line.split("\t") for line in output_of(programs / "window_bench", "gestures", small, large).splitlines())
    slowest = {(name, int(count)): float(np.percentile(list(map(float, times)), 95)) for name, count, *times in rows}
    report.print_comparison(
        "drag one of 10,000 points, every layer current, 95th percentile",
        slowest["current drag", SIZES[1]],
        "the SciPy boundary and a matplotlib redraw",
        float(np.percentile(matplotlib_drag_seconds(points.copy(), frame), 95)),
        "15×",
    )
    for gesture in ("drag", "pan", "zoom", "brush"):
        report.print_comparison(
            f"{gesture} with 1,000,000 points, event to frame, 95th percentile",
            slowest[gesture, SIZES[2]],
            "the same with 10,000",
            slowest[gesture, SIZES[1]],
            "0.33×",
        )


def compare_with_peers(programs: Path, folder: Path) -> None:
    separatrix = programs / "separatrix"
    small, large, queries_file = (folder / name for name in ("small.csv", "large.csv", "queries.csv"))
    points = write_points(small, SIZES[1])
    write_points(large, SIZES[2])
    low, high = points[:, :2].min(axis=0), points[:, :2].max(axis=0)
    frame = (low[0], high[0], low[1], high[1])
    queries = report.uniform_queries(frame, SIZES[2])
    pd.DataFrame(queries, columns=["x", "y"]).to_csv(queries_file, index=False)
    report.print_comparison_header()

    compare_gestures(programs, small, large, points, frame)
    subset = np.ascontiguousarray(queries[::PEER_STRIDE])
    report.print_comparison(
        "`classify` 1,000,000 queries against 10,000 points, CSV in and out",
        process_seconds(separatrix, "classify", small, queries_file, runs=5),
        f"`cdist` alone, timed on every {PEER_STRIDE}th query and scaled",
        PEER_STRIDE * report.best_seconds(lambda: report.scipy_scores(points, subset) > 0),
        "60×",
    )
    report.print_comparison(
        "read a CSV of 1,000,000 points",
        min(map(float, output_of(programs / "window_bench", "read", *[large] * 5).split())),
        "`pandas.read_csv`",
        report.best_seconds(lambda: pd.read_csv(large)),
        "1×",
    )
    bugs = HERE.parent / "app" / "formats" / "cases" / "numpy-savetxt.txt"
    report.print_comparison(
        "`export` the ten bugs to PNG, whole process",
        process_seconds(separatrix, "export", "sample:ten-bugs", folder / "ours.png"),
        "a matplotlib script",
        process_seconds(sys.executable, HERE / "matplotlib_figure.py", bugs, folder / "peer.png", runs=5),
        "5×",
    )
    ours, empty = programs / "start_separatrix", programs / "start_empty_plot"
    report.print_comparison(
        "start to the first painted plot", process_seconds(ours), "an empty QCustomPlot window", process_seconds(empty), "0.33×"
    )

    report.print_header(["Peak memory", "Separatrix", "Target"])
    report.print_row(["start to the first painted plot", f"{peak_megabytes(ours):.0f} MB", f"twice the empty window's {peak_megabytes(empty):.0f} MB"])
    report.print_row(["`analyze` 1,000,000 points", f"{peak_megabytes(separatrix, 'analyze', large):.0f} MB", "300 MB"])


def go_wide(programs: Path) -> None:
    """For each size, the slowest of the shapes; and the longest that the window took no events at any size."""
    seconds: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    pauses: dict[str, float] = defaultdict(float)
    for line in output_of(programs / "window_bench", "features", *map(str, SIZES)).splitlines():
        feature, count, _shape, total, pause = line.split("\t")
        seconds[feature][int(count)] = max(seconds[feature][int(count)], float(total))
        pauses[feature] = max(pauses[feature], float(pause))
    report.print_header(["Through the window", *(f"{size:,} points" for size in SIZES), "Longest pause"])
    for feature, times in seconds.items():
        report.print_row([feature, *map(report.format_seconds, [*times.values(), pauses[feature]])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with -DSEPARATRIX_BENCHMARKS=ON")
    parser.add_argument("--peers-only", action="store_true", help="leave out the table of shapes and sizes")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # The real X server, and none of the user's settings or unsaved work.
        os.environ.update(SEPARATRIX_TEST_PLATFORM="xcb", QT_QPA_PLATFORM="xcb")
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder)
        compare_with_peers(arguments.build / "bin", Path(folder))
        if not arguments.peers_only:
            go_wide(arguments.build / "bin")


if __name__ == "__main__":
    main()
