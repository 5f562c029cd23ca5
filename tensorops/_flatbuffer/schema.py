"""The numbers that TOSA's flatbuffer schema gives to operators, types and fields."""

from enum import IntEnum

from tensorops._tables import TosaArgument, TosaOperator

IDENTIFIER = b"TOSA"

# An operator's place here is its code, and that of its attributes' table.
OPERATORS = """
    unknown argmax avg_pool2d conv2d conv3d depthwise_conv2d fft2d matmul max_pool2d rfft2d
    transpose_conv2d clamp erf sigmoid tanh add arithmetic_right_shift bitwise_and bitwise_or
    bitwise_xor intdiv logical_and logical_left_shift logical_right_shift logical_or logical_xor
    maximum minimum mul pow sub table abs bitwise_not ceil clz cos exp floor log logical_not negate
    reciprocal rsqrt sin select equal greater greater_equal reduce_all reduce_any reduce_max
    reduce_min reduce_product reduce_sum concat pad reshape reverse slice tile transpose gather
    scatter resize cast rescale const identity custom cond_if while_loop variable variable_write
    variable_read const_shape
""".split()  # noqa: SIM905

DTYPES = [
    *("unknown", "bool", "int4", "int8", "int16", "int32", "int48"),
    *("float32", "float16", "bfloat16", "shape", "fp8e4m3", "fp8e5m2"),
]
INT48_BYTES = 6

# By the attribute's name. Code 0 stands for none.
ENUMS = {
    "mode": ["", "NEAREST_NEIGHBOR", "BILINEAR"],
    "nan_mode": ["", "PROPAGATE", "IGNORE"],
    "rounding_mode": ["", "SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"],
}

# The fields of each table, as far as TOSA 1.0 has them.
Root = IntEnum("Root", "VERSION REGIONS", start=0)
Version = IntEnum("Version", "MAJOR MINOR PATCH DRAFT", start=0)
Region = IntEnum("Region", "NAME BLOCKS", start=0)
Block = IntEnum("Block", "NAME OPERATORS TENSORS INPUTS OUTPUTS SHAPES", start=0)
Op = IntEnum("Op", "CODE ATTRIBUTES_CODE ATTRIBUTES INPUTS OUTPUTS", start=0)
Shape = IntEnum("Shape", "NAME RANK DATA", start=0)
Declared = IntEnum(
    "Declared", "NAME SHAPE DTYPE DATA IS_VARIABLE IS_UNRANKED VARIABLE OFFSET SIZE", start=0
)


def attribute_fields(operator: TosaOperator) -> list[TosaArgument]:
    """They are in the specification's order, but that acc_type comes last."""
    return sorted(operator.attributes, key=lambda argument: argument.name == "acc_type")
