"""Checking and running MLIR text with LLVM's own mlir-opt and mlir-runner."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

OPT, RUNNER = shutil.which("mlir-opt-22"), shutil.which("mlir-runner-22")
needs_mlir = pytest.mark.skipif(
    not (OPT and RUNNER), reason="needs mlir-opt-22 and mlir-runner-22 (Debian: mlir-22-tools)"
)

LOWERING = (
    "builtin.module(transform-interpreter,test-transform-dialect-erase-schedule,"
    "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale=true},"
    "tosa-to-tensor),one-shot-bufferize{bufferize-function-boundaries},"
    "convert-linalg-to-loops,convert-scf-to-cf,expand-strided-metadata,lower-affine,"
    "convert-to-llvm,reconcile-unrealized-casts)"
)
PRELUDE = """
func.func private @printI64(i64)
func.func private @printNewline()
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %found = transform.structured.match ops{["linalg.softmax"]} in %root
    : (!transform.any_op) -> !transform.any_op
  transform.foreach %found : !transform.any_op {
  ^bb0(%softmax: !transform.any_op):
    %parts = transform.structured.decompose_interface %softmax
      : (!transform.any_op) -> !transform.any_op
  }
  transform.yield
}
"""


def run_program(*command, text=""):
    process = subprocess.run(
        command, input=text, capture_output=True, text=True, timeout=600, check=False
    )
    assert process.returncode == 0, (process.stderr + process.stdout)[:4000]
    return process.stdout


def opt(text, *options):
    return run_program(OPT, *options, text=text)


def validate(*models, level="8k"):
    """Assert that models pass MLIR's verifier and its strict validation of TOSA 1.0."""
    return opt(
        "// -----\n".join(models),
        "--split-input-file",
        f"--tosa-attach-target=specification_version=1.0 level={level} "
        "profiles=pro_int,pro_fp extensions=int16,bf16,doubleround",
        "--tosa-validate=strict-op-spec-alignment",
        "--mlir-print-debuginfo",
        "--mlir-print-local-scope",
    )


def _signature(model):
    arguments, results = model.partition("\n")[0].rsplit(" -> ", 1)
    return [re.findall(r"tensor<[^>]*>", part) for part in (arguments, results)]


def _element(tensor_type):
    return re.search(r"(bf|f|i)\d+(?=>)", tensor_type)[0]


def _printing(value, tensor_type):
    """Yield lines that print the bits of each of a tensor's elements."""
    element = _element(tensor_type)
    bits = re.sub(r"\D+", "i", element)
    axes = range(tensor_type.count("x"))
    yield "scf.execute_region {"
    for axis in axes:
        yield f"%a{axis} = arith.constant {axis} : index"
        yield f"%n{axis} = tensor.dim {value}, %a{axis} : {tensor_type}"
    for axis in axes:
        yield f"scf.for %i{axis} = %zero to %n{axis} step %one {{"
    yield f"%x = tensor.extract {value}[{', '.join(f'%i{axis}' for axis in axes)}] : {tensor_type}"
    yield f"%bits = arith.bitcast %x : {element} to {bits}"
    yield f"%wide = arith.{'bitcast' if bits == 'i64' else 'extsi'} %bits : {bits} to i64"
    yield "func.call @printI64(%wide) : (i64) -> ()"
    yield "func.call @printNewline() : () -> ()"
    yield "}" * len(axes) + " scf.yield }"


def _driver(name, model, arrays):
    """Yield a function that calls a model on arrays and prints what it returns."""
    arguments, results = _signature(model)
    yield f"func.func @drive_{name}() {{"
    yield "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index"
    for index, (array, declared) in enumerate(zip(arrays, arguments, strict=True)):
        static = f"tensor<{''.join(f'{n}x' for n in array.shape)}{_element(declared)}>"
        yield f'%data{index} = arith.constant dense<"0x{array.tobytes().hex()}"> : {static}'
        yield f"%in{index} = tensor.cast %data{index} : {static} to {declared}"
    yield (
        f"%out:{len(results)} = call @{name}({', '.join(f'%in{i}' for i in range(len(arrays)))})"
        f" : ({', '.join(arguments)}) -> ({', '.join(results)})"
    )
    for index, result in enumerate(results):
        yield from _printing(f"%out#{index}", result)
    yield "return }"


def _like(printed, ours):
    """The runner prints bits as signed integers, and so true as -1."""
    bits = printed.astype(bool if ours.dtype == bool else f"i{ours.itemsize}")
    return bits.view(ours.dtype).reshape(ours.shape)


def execute(cases):
    """Run each `(model, inputs, ours)`, and return MLIR's results, typed and shaped as ours."""
    lines = ["module attributes {transform.with_named_sequence} {", PRELUDE]
    for index, (model, inputs, _) in enumerate(cases):
        lines += [model.replace("@main", f"@f{index}", 1), *_driver(f"f{index}", model, inputs)]
    calls = [f"call @drive_f{index}() : () -> ()" for index in range(len(cases))]
    lines += ["func.func @main() {", *calls, "return }}"]
    lowered = opt("\n".join(lines), f"--pass-pipeline={LOWERING}")
    utilities = next(Path(RUNNER).resolve().parents[1].glob("lib/libmlir_c_runner_utils.*"))
    options = ["-O0", "--entry-point-result=void", f"--shared-libs={utilities}"]
    printed = np.array(run_program(RUNNER, *options, text=lowered).split(), np.int64)

    sizes = [array.size for _, _, ours in cases for array in ours]
    assert printed.size == sum(sizes)
    pieces = iter(np.split(printed, np.cumsum(sizes)))
    return [[_like(next(pieces), y) for y in ours] for _, _, ours in cases]
