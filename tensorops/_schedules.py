"""Stored pickles name Schedule by this module."""

from tensorops.optim import Schedule

__all__ = ["Schedule"]
