"""Times the window and the command line beside their peers, then every feature on every shape and size."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import report

HERE = Path(__file__).parent
SIZES = (10, 10_000, 1_000_000)
SLIDER_POINTS = 1_000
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


def write_points(folder: Path, count: int, shape: str) -> Path:
    """The file is named after the shape."""
    path = folder / str(count) / f"{shape}.csv"
    path.parent.mkdir(exist_ok=True)
    points = report.two_clouds(count, shape)
    pd.DataFrame(points[:, :2], columns=["x", "y"]).assign(label=points[:, 2].astype(int)).to_csv(path, index=False)
    return path


def time_events(programs: Path, mode: str, *files: Path) -> dict[str, dict[str, list[float]]]:
    """The seconds of each event, by gesture and then by shape."""
    events: dict[str, dict[str, list[float]]] = defaultdict(dict)
    for file in files:
        for line in output_of(programs / "window_bench", mode, file).splitlines():
            gesture, *times = line.split("\t")
            events[gesture][file.stem] = list(map(float, times))
    return events


def slow_end(times: list[float]) -> float:
    return float(np.percentile(times, 95))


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


def compare_drags(programs: Path, files: list[Path], points: report.Array, frame: report.Frame) -> None:
    """The peer's work does not depend on the shape, so it runs on one."""
    peer = slow_end(matplotlib_drag_seconds(points.copy(), frame))
    for layers, events in time_events(programs, "drags", *files).items():
        report.print_comparison(
            f"drag one of 10,000 points, {layers} current",
            {shape: (slow_end(times), peer) for shape, times in events.items()},
            "the SciPy boundary and a matplotlib redraw",
            "15×",
        )


def compare_gestures(programs: Path, small: list[Path], large: list[Path]) -> None:
    few = time_events(programs, "gestures", *small)
    for gesture, events in time_events(programs, "gestures", *large).items():
        report.print_comparison(
            f"{gesture} with 1,000,000 points, event to frame",
            {shape: (slow_end(times), slow_end(few[gesture][shape])) for shape, times in events.items()},
            "the same with 10,000",
            "0.33×",
            cores=(report.CORES, report.CORES),
        )


def compare_classify(separatrix: Path, file: Path, points: report.Array, frame: report.Frame) -> None:
    queries_file = file.with_name("queries.csv")
    cases = {}
    for kind, queries in report.query_sets(points, frame, SIZES[2]).items():
        pd.DataFrame(queries, columns=["x", "y"]).to_csv(queries_file, index=False)
        subset = np.ascontiguousarray(queries[::PEER_STRIDE])
        peer = PEER_STRIDE * report.best_seconds(partial(report.scipy_scores, points, subset), 2)
        cases[kind] = (process_seconds(separatrix, "classify", file, queries_file, runs=3), peer)
    report.print_comparison("`classify` 1,000,000 queries against 10,000 points, CSV in and out", cases, "`cdist` alone", "60×")


def print_sliders(programs: Path, folder: Path) -> None:
    files = [write_points(folder, SLIDER_POINTS, shape) for shape in report.SHAPES]
    report.print_header(
        "Sliders with 1,000 points", ["Slider", "Worst case", "Median frame", "95th percentile", "Frames a second", "Target"]
    )
    for slider, events in time_events(programs, "sliders", *files).items():
        shape, times = max(events.items(), key=lambda case: sum(case[1]) / len(case[1]))
        frames = map(report.format_seconds, (float(np.median(times)), slow_end(times)))
        report.print_row([slider, shape, *frames, f"{len(times) / sum(times):.0f}", "60"])


def compare_with_peers(programs: Path, folder: Path) -> None:
    separatrix = programs / "separatrix"
    small = {shape: write_points(folder, SIZES[1], shape) for shape in report.SHAPES}
    larger = {shape: write_points(folder, SIZES[2], shape) for shape in ("separable", "overlapping")}
    large = larger["overlapping"]
    points = report.two_clouds(SIZES[1])
    low, high = points[:, :2].min(axis=0), points[:, :2].max(axis=0)
    frame = (low[0], high[0], low[1], high[1])
    report.print_comparison_header("The window and the command line beside their peers")

    compare_drags(programs, list(small.values()), points, frame)
    compare_gestures(programs, [small[shape] for shape in larger], list(larger.values()))
    compare_classify(separatrix, small["overlapping"], points, frame)
    reading = min(map(float, output_of(programs / "window_bench", "read", *[large] * 5).split()))
    report.print_comparison(
        "read a CSV of 1,000,000 points", {"": (reading, report.best_seconds(lambda: pd.read_csv(large)))}, "`pandas.read_csv`", "1×"
    )
    bugs = HERE.parent / "app" / "formats" / "cases" / "numpy-savetxt.txt"
    exporting = process_seconds(separatrix, "export", "sample:ten-bugs", folder / "ours.png")
    script = process_seconds(sys.executable, HERE / "matplotlib_figure.py", bugs, folder / "peer.png", runs=5)
    report.print_comparison("`export` the ten bugs to PNG, whole process", {"": (exporting, script)}, "a matplotlib script", "5×")
    ours, empty = programs / "start_separatrix", programs / "start_empty_plot"
    report.print_comparison(
        "start to the first painted plot",
        {"": (process_seconds(ours), process_seconds(empty))},
        "an empty QCustomPlot window",
        "0.33×",
    )

    report.print_header("Peak memory", ["Work", "Separatrix", "Target"])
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
    report.print_header("Every feature through the window", ["Feature", *(f"{size:,} points" for size in SIZES), "Longest pause"])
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
        print_sliders(arguments.build / "bin", Path(folder))
        if not arguments.peers_only:
            go_wide(arguments.build / "bin")


if __name__ == "__main__":
    main()
