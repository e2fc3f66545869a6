"""The papers' protocols and the field suites, the runner, and tables and figures of the results."""

from hdaot.experiments.field.domains import embed_banking
from hdaot.experiments.field.runner import run_field
from hdaot.experiments.field.tables import field_headlines, field_table
from hdaot.experiments.figures import plot_results
from hdaot.experiments.methods import Method
from hdaot.experiments.papers import published
from hdaot.experiments.preparation import Trial
from hdaot.experiments.protocols import PROTOCOLS, Protocol
from hdaot.experiments.runner import run
from hdaot.experiments.store import read_results
from hdaot.experiments.tables import paired_difference, summary_table, task_table

__all__ = [
    "PROTOCOLS",
    "Method",
    "Protocol",
    "Trial",
    "embed_banking",
    "field_headlines",
    "field_table",
    "paired_difference",
    "plot_results",
    "published",
    "read_results",
    "run",
    "run_field",
    "summary_table",
    "task_table",
]
