"""Rolls and renders per second, beside Avrae's d20 with its cache warm. Run with `python -m benchmarks.dice`."""

import subprocess
import sys
import timeit
import venv
from pathlib import Path

EXPRESSIONS = ("1d20+5", "4d6kh3", "2d4*100", "100d6")
RIVAL = "d20==1.1.2"
TARGET = 4
ROUNDS = 5
ROOT = Path(__file__).resolve().parent.parent


def rival_python() -> Path:
    """d20 needs lark-parser, which overwrites Lark, so it lives in an environment of its own."""
    home = ROOT / ".venv-d20"
    python = home / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(home, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", RIVAL], check=True)
    return python


def rates_here(module: str) -> list[float]:
    rates = []
    for expression in EXPRESSIONS:
        statement = f"str(roll({expression!r}))"
        # The set-up rolls once, which warms the cache of parsed expressions.
        timer = timeit.Timer(statement, f"import gc; gc.enable(); from {module} import roll; {statement}")
        rates.append(200 / min(timer.repeat(repeat=5, number=200)))
    return rates


def rates_in(python: Path, module: str) -> list[float]:
    output = subprocess.check_output([python, "-m", "benchmarks.dice", module], cwd=ROOT, text=True)
    return [float(rate) for rate in output.split()]


def main() -> None:
    rival = rival_python()
    # Taking turns, and the best of each, keeps a busy machine from favouring either side.
    rounds = [(rates_in(Path(sys.executable), "rules.dice"), rates_in(rival, "d20")) for _ in range(ROUNDS)]
    print(f"\n| Expression | Tinstar, rolls/s | {RIVAL.replace('==', ' ')}, rolls/s | Ratio | {TARGET}× or better |")
    print("|---|--:|--:|--:|---|")
    for column, expression in enumerate(EXPRESSIONS):
        ours = max(rates[column] for rates, _ in rounds)
        theirs = max(rates[column] for _, rates in rounds)
        verdict = "yes" if ours >= TARGET * theirs else "**no**"
        print(f"| `{expression}` | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.1f}× | {verdict} |")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(*rates_here(sys.argv[1]))
    else:
        main()
