"""Carrying a continuous outcome from one domain to another."""
