"""Stored pickles name Optimizer by this module."""

from tensorops.optim import Optimizer

__all__ = ["Optimizer"]
