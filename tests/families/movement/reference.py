"""The operations that move elements, in plain NumPy. Each keeps the bits."""

import numpy as np

from support.expected import Expected


def concat(input1, axis):
    return Expected(input1[0].dtype, np.concatenate(input1, axis))


def reshape(input1, shape):
    return Expected(input1.dtype, input1.reshape(shape).copy())
