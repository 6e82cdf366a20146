"""Draws what `separatrix export POINTS OUT.png` draws by default, as a notebook would. The peer of exporting."""

import sys

import matplotlib
import numpy as np

matplotlib.use("Agg")
import matplotlib.pyplot as plt  # noqa: E402

# The region is given ready-made, which spares the peer that work.
REGION = [(-36, 25.7), (7, 35), (20, 50), (20, 82), (86, 82), (86, 52.2), (30, 40), (20, 30), (20, -2), (-36, -2)]


def main() -> None:
    rows = np.loadtxt(sys.argv[1])
    classes = [rows[rows[:, 2] == sign, :2] for sign in (1, -1)]
    xs, ys = np.meshgrid(np.linspace(-36, 86, 100), np.linspace(-2, 82, 100))
    near, far = (np.hypot(xs[..., None] - c[:, 0], ys[..., None] - c[:, 1]).mean(axis=2) for c in classes)

    figure, axes = plt.subplots(figsize=(12.8, 7.2), dpi=100)
    axes.fill(*zip(*REGION), color="green", alpha=0.2, label="Zero-error region")
    curve = axes.contour(xs, ys, far - near, [0], colors="black").allsegs[0][0]
    slope, intercept = np.polyfit(curve[:, 0], curve[:, 1], 1)
    axes.axline((0, intercept), slope=slope, linestyle="--", label=f"y = {slope:.4f}x + {intercept:.2f}")
    for points, marker, name in zip(classes, "o^", ("beetle", "caterpillar")):
        axes.scatter(*points.T, marker=marker, s=120, label=name)
    axes.set(xlabel="width", ylabel="length", aspect="equal")
    axes.grid()
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    figure.savefig(sys.argv[2])


if __name__ == "__main__":
    main()
