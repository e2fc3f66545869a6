"""MAPHERE. Saved models and programs name its solver and its record by this package's path."""

from .solver import MetricTransport, metric_transport

__all__ = ["MetricTransport", "metric_transport"]
