"""The operations that move elements, in plain NumPy. Each keeps the bits."""

import numpy as np

from support.expected import Expected


def concat(input1, axis):
    return Expected(input1[0].dtype, np.concatenate(input1, axis))


def reshape(input1, shape):
    return Expected(input1.dtype, input1.reshape(shape).copy())


def identity(input1):
    return Expected(input1.dtype, input1.copy())


def transpose(input1, perms):
    return identity(input1.transpose(perms))


def reverse(input1, axis):
    return identity(np.flip(input1, axis))


def _box(start, size):
    return (
        *(np.s_[first : first + extent] for first, extent in zip(start, size, strict=True)),
        ...,
    )


def slice_(input1, start, size):
    return identity(input1[_box(start, size)])


def pad(input1, padding, pad_const=0):
    before, after = padding[::2], padding[1::2]
    shape = [sum(extents) for extents in zip(before, input1.shape, after, strict=True)]
    result = np.full(shape, np.reshape(pad_const, ()), input1.dtype)
    result[_box(before, input1.shape)] = input1
    return identity(result)


def tile(input1, multiples):
    return identity(np.tile(input1, multiples))


def gather(values, indices):
    return identity(values[np.arange(len(values))[:, None], indices])


def scatter(values_in, indices, input):
    result = values_in.copy()
    for n, w in np.ndindex(indices.shape):
        result[n, indices[n, w]] = input[n, w]
    return identity(result)
