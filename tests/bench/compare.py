"""Times the program and its peers in one run, and prints a Markdown table. Usage: BUILD_FOLDER"""
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
PROGRAM = str(BUILD / "likelihood-lab")
BENCH = str(BUILD / "likelihood-lab-bench")
PYTHON_PEER = [sys.executable, str(HERE / "peers.py")]
R_PEER = ["Rscript", str(HERE / "peers.R")]


def output(command: list[str]) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def whole(command: list[str], runs: int = 5) -> float:
    """The median time of a whole process, in milliseconds."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        output(command)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def reported(command: list[str]) -> dict[str, tuple[float, str]]:
    """From lines of job, milliseconds and routine: the fastest routine for each job."""
    best: dict[str, tuple[float, str]] = {}
    for line in output(command).splitlines():
        job, took, routine = line.split()
        best[job] = min(best.get(job, (math.inf, "")), (float(took), routine))
    return best


def ours(job: str) -> float:
    report = output([BENCH, f"--benchmark_filter=^{job}/", "--benchmark_format=json",
                     "--benchmark_min_time=0.08", "--benchmark_repetitions=5"])
    return next(float(run["real_time"]) for run in json.loads(report)["benchmarks"]
                if run.get("aggregate_name") == "median")


def row(job: str, own: float, peer: float, name: str) -> float:
    print(f"| {job} | {own:.3g} | {name} | {peer:.4g} | {peer / own:.1f}× |", flush=True)
    return peer / own


def compare() -> None:
    print("| Work | Ours, ms | Peer | Theirs, ms | Ratio |\n|---|---|---|---|---|")
    fits = [row(job, ours(job), *peer) for job, peer in reported([*R_PEER, "fits"]).items()]
    print(f"| fit, geometric mean | | | | {statistics.geometric_mean(fits):.1f}× |")
    for kind in ("surfaces", "frames"):
        for job, peer in reported([*PYTHON_PEER, kind]).items():
            row(job, ours(job), *peer)

    row("render overview", whole([PROGRAM, "render", "overview", "-o", "ours.png"]),
        whole([*PYTHON_PEER, "figure"]), "matplotlib")
    row("launch", whole([BENCH, "--launch"]), whole([*PYTHON_PEER, "launch"]), "pyqtgraph")
    row("repeat", whole([PROGRAM, *"repeat --n 400 --repeats 4000 --compare l2,l1".split()]),
        *reported([*R_PEER, "repeats"])["repeats"])

    output([PROGRAM, *"simulate --n 1000000 -o large.csv".split()])
    row("fit --data", whole([PROGRAM, "fit", "--data", "large.csv"]),
        whole([*PYTHON_PEER, "table"]), "pandas")

    deck = whole([PROGRAM, "slides", "gaussian-l2", "-o", "deck.pdf"])
    pages = output(["pdftotext", "deck.pdf", "-"]).count("\f")
    row(f"slides, {pages} pages", deck, *reported([*R_PEER, "pages", str(pages)])["pages"])


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=folder)
    compare()
