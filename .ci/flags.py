"""Print a pattern for the names of the notebooks with cells that need data or an extra.

Those notebooks run once, with everything installed. So this also checks, without running them,
that their other cells use no optional package and no name from a flagged cell.
"""

import json
import re
import sys
from pathlib import Path
from symtable import SymbolTable, symtable

FLAG = re.compile(r"^#\| *(data|extras|bench)$", re.M)
OPTIONAL = "anndata|dask|distributed|h5py|polars|pyarrow|rdata|torch"
IMPORT = re.compile(rf"""(?:^import |^from |^\S.*import_module\(["'])({OPTIONAL})\b""", re.M)


def bound(scope: SymbolTable) -> set[str]:
    return {s.get_name() for s in scope.get_symbols() if s.is_assigned() or s.is_imported()}


def used(scope: SymbolTable) -> set[str]:
    own = {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(used, scope.get_children()))


def faults(cells: list[str]) -> list[str]:
    plain = "\n".join(cell for cell in cells if not FLAG.search(cell))
    alone, whole = (symtable(code, "cells", "exec") for code in (plain, "\n".join(cells)))
    leaned_on = used(alone) & (bound(whole) - bound(alone))
    return [*IMPORT.findall(plain), *sorted(leaned_on)]


names, problems = set(), []
for path in sorted(Path("nbs").rglob("*.ipynb")):
    book = json.loads(path.read_text(encoding="utf-8"))
    cells = ["".join(cell["source"]) for cell in book["cells"] if cell["cell_type"] == "code"]
    if {"data", "extras"} & set(FLAG.findall("\n".join(cells))):
        names.add(re.escape(path.name))
    problems += [f"{path}: a cell with no flag needs {name}" for name in faults(cells)]
print(f"^({'|'.join(sorted(names))})$")
sys.exit("\n".join(problems) or None)
