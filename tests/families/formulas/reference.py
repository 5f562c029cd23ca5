"""The formulas in plain NumPy, with the error allowed on each."""

import numpy as np

from support.expected import Expected


@np.errstate(all="ignore")
def add(input1, input2):
    """NumPy's sums are correctly rounded, and its integers wrap."""
    return Expected(input1.dtype, np.asarray(input1 + input2))


@np.errstate(invalid="ignore")
def equal(input1, input2):
    return Expected(np.dtype(bool), np.asarray(input1 == input2))
