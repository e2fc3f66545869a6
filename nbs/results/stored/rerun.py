"""Replace some methods' stored rows, in every protocol and for as many trials as each has.

    python nbs/results/stored/rerun.py "TransferClassifier*" "SGW*" "hdaot*" [--jobs 2]

In the field suites, hdaot and its controls are "hdaot*".
Then refresh the pages with `nbdev-test nbs/results --save`.
"""

import argparse
from fnmatch import fnmatchcase
from pathlib import Path

from hdaot.experiments import PROTOCOLS, read_results, run, run_field
from hdaot.experiments.field.runner import METHODS

NAMES = [*PROTOCOLS, "field"]

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("patterns", nargs="+", help="method names or shell patterns")
parser.add_argument("--protocols", nargs="+", choices=NAMES, default=NAMES)
parser.add_argument("--jobs", type=int)
args = parser.parse_args()


def is_chosen(method: str) -> bool:
    return any(fnmatchcase(method, pattern) for pattern in args.patterns)


folder = Path(__file__).parent
for name in args.protocols:
    if name == "field":
        if methods := list(filter(is_chosen, METHODS)):
            run_field(methods, n_jobs=args.jobs, out=folder, redo=True)
        continue
    trials = read_results(folder / f"{name}.csv").groupby("method").trial.max() + 1
    trials = trials[list(map(is_chosen, trials.index))]
    for count, methods in trials.groupby(trials):
        run(name, list(methods.index), trials=int(count), n_jobs=args.jobs, out=folder, redo=True)
