"""Whether a source helped, judged from the labels that you have."""

from .record import TransferReport
from .verdict import transfer_report

__all__ = ["TransferReport", "transfer_report"]
