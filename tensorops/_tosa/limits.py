"""What a model's file may hold. Each limit is far above what real models need."""

MAX_FILE_BYTES = 2**31 - 1  # as much as a flatbuffer can address
MAX_OPERATORS = 200_000  # constants among them
MAX_NESTING = 32  # of brackets in MLIR text
MAX_SPLAT_BYTES = 2**28  # by which the constants, once expanded, may exceed the file
MAX_RANK = 6  # of a TOSA operator's tensors, at level 8K
