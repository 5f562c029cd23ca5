"""PyTorch in eager mode, with autograd switched off."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from benchmarks.libraries import worker_threads
from benchmarks.libraries.numpy import updated
from benchmarks.operand import Array, Operand
from benchmarks.way import Way

torch.set_num_threads(worker_threads())
warnings.filterwarnings("ignore", message=".*quantized tensor.*deprecated")

# Entered for the life of the process: entering it around each call would be charged to PyTorch.
_inference_mode = torch.inference_mode()
_inference_mode.__enter__()

_QUANTIZED = {"int8": torch.qint8, "uint8": torch.quint8}


def tensor(operand: Operand, *, quantized: bool = False) -> Any:
    """The operand as the same view of a tensor in PyTorch's own memory."""
    dtype = operand.stored.dtype.name
    stored = torch.empty(operand.stored.shape, dtype=getattr(torch, dtype))
    to_numpy(stored)[...] = operand.stored
    if quantized:
        stored = torch.quantize_per_tensor(stored.float(), 1.0, 0, _QUANTIZED[dtype])
    return operand.view(stored)


def tensors(inputs: Mapping[str, Operand]) -> dict[str, Any]:
    return {name: tensor(operand) for name, operand in inputs.items()}


def way(expression: str, inputs: Mapping[str, Operand], **names: Any) -> Way:
    scope = {"torch": torch, "aten": torch.ops.aten, **names, **tensors(inputs)}
    return Way.of(expression, scope, to_numpy, read=updated(inputs, scope))


def to_numpy(value: torch.Tensor) -> Array:
    if value.is_quantized:
        value = value.int_repr()
    if value.dtype == torch.bfloat16:
        return value.view(torch.int16).numpy().view(np.dtype("bfloat16"))
    return value.numpy()
