"""The Python side of the comparison. Its argument names one of the functions at the end.

Libraries are imported where they are used, because some jobs are timed as whole processes.
"""
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

RANDOM = np.random.default_rng(2)
SIZES = (400, 10_000)


def report(job: str, routine: str, runs: int, work: Callable[[], object]) -> None:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    print(job, statistics.median(times), routine)


def points(n: int) -> tuple[Any, Any]:
    x = RANDOM.uniform(-10, 10, n)
    return x, 0.2 * x + RANDOM.standard_normal(n)


def bowl() -> Any:
    side = np.linspace(-1, 1, 128)
    return side[:, None] ** 2 + side ** 2


def grid(x: Any, y: Any, loss: Callable[[Any], Any]) -> Any:
    tilted = y - np.outer(np.linspace(0.1, 0.3, 128), x)
    return [loss(tilted - height).sum(axis=1) for height in np.linspace(-0.4, 0.4, 128)]


def surfaces() -> None:
    losses: dict[str, Callable[[Any], Any]] = {
        "l2": np.square, "l1": np.abs, "student-t": lambda r: np.log1p(r * r / 3)}
    for n in SIZES:
        for name, loss in losses.items():
            report(f"surface/{name}/{n}", "NumPy", 3, partial(grid, *points(n), loss))


def four_plots(n: int) -> Callable[[], None]:
    """A window with the Explore page's marks, and a function that moves and redraws them."""
    import pyqtgraph as pg
    application = pg.mkQApp()
    pg.setConfigOptions(antialias=True, background="w", foreground="k")
    window = pg.GraphicsLayoutWidget(size=(1240, 760))
    plots = [window.addPlot(k // 2, k % 2, labels={"left": "y", "bottom": "x"}) for k in range(4)]
    image = pg.ImageItem(bowl())
    bars = pg.BarGraphItem(x=np.linspace(-3, 3, 20), height=np.hanning(20) / 2.5, width=0.3)
    plots[1].addItem(image)
    plots[2].addItem(bars)

    x, y = points(n)
    z, angle, ends = np.linspace(-3, 3, 100), np.linspace(0, 2 * np.pi, 150), np.array([-10, 10])
    bell = np.exp(-z * z / 2) / 2.5
    curves = [(0, ends, ends / 5)] * 2 + [(0, at + 4 * bell, at / 5 + z) for at in (-7, -2, 3, 8)]
    curves += [(1, 64 + r * np.cos(angle), 64 + r * np.sin(angle)) for r in (20, 40, 50)]
    curves += [(2, z, bell), (2, z, z * z / 30)]
    curves += [(3, z, z + side * (0.2 + z * z / 20)) for side in (-1, 0, 1)]
    items = [(plots[k].plot(pen=pg.mkPen("b", width=2)), u, v) for k, u, v in curves]
    for k, u, v in ((0, x, y), (3, np.sort(RANDOM.standard_normal(n)), np.sort(y - x / 5))):
        items.append((pg.ScatterPlotItem(size=6, pen=None, brush=(60, 70, 80, 150)), u, v))
        plots[k].addItem(items[-1][0])

    def redraw() -> None:
        factor = RANDOM.uniform(0.9, 1.1)
        for item, across, up in items:
            item.setData(across, factor * up)
        image.setImage(factor * heat)
        bars.setOpts(height=factor * np.hanning(20) / 2.5)
        window.show()
        application.processEvents()

    heat = bowl()
    redraw()
    for plot in plots:
        plot.autoRange()
        plot.disableAutoRange()
    return redraw


def frames() -> None:
    for n in SIZES:
        report(f"frame/l2/{n}", "pyqtgraph", 60, four_plots(n))


def launch() -> None:
    four_plots(100)


def figure() -> None:
    from matplotlib.figure import Figure
    page = Figure(figsize=(12.8, 7.2), dpi=150)
    data, surface, residuals, qq = page.subplots(2, 2).flat
    x, y = points(100)
    data.scatter(x, y)
    surface.imshow(bowl(), aspect="auto")
    surface.contour(bowl(), 3)
    residuals.hist(y - x / 5)
    qq.scatter(np.sort(RANDOM.standard_normal(100)), np.sort(y - x / 5))
    page.suptitle(r"$-\ell = n\log\sigma + \frac{1}{2\sigma^2}\sum r_i^2$")
    page.savefig("theirs.png")


def table() -> None:
    import pandas as pd
    data = pd.read_csv("large.csv")
    print(np.linalg.lstsq(np.column_stack([np.ones(len(data)), data.x]), data.y, rcond=None)[0])


{job.__name__: job for job in (surfaces, frames, launch, figure, table)}[sys.argv[1]]()
