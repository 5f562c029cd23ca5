"""What load makes of MLIR text. test_every_operator.py has each operator, as tools print it."""

import re

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16, FLOATS, INTEGERS, assert_same_bits, random_array, with_fields
from support.mlir_tools import needs_mlir, opt
from support.random_graphs import FLOAT_INPUTS, INTEGER_INPUTS, random_graph
from tensorops._tosa.limits import MAX_OPERATORS

PAIR = "tensor<2xi32>"
MODEL = f"""\
func.func @main(%x: {PAIR}) -> {PAIR} {{
  %c = "tosa.const"() <{{values = dense<[1, -2]> : {PAIR}}}> : () -> {PAIR}
  %sum = tosa.add %x, %c : ({PAIR}, {PAIR}) -> {PAIR}
  return %sum : {PAIR}
}}
"""
RESOURCE = '{-# dialect_resources: {builtin: {blob: "0x0400000001000000FEFFFFFF"}} #-}'


def load(text):
    return to.load(text.encode())


def names(graph):
    return [operation.name for operation in graph.operations]


def constant(values, stated):
    return (
        f"func.func @main() -> {stated} {{\n"
        f"  %0 = tosa.const values({values} : {stated}) : () -> {stated}\n"
        f"  return %0 : {stated}\n}}"
    )


SAME_MODEL = {
    "crlf": MODEL.replace("\n", "\r\n"),
    "cr": f"// a\n{MODEL}".replace("\n", "\r"),
    "byte-order mark": f"\ufeff{MODEL}",
    "one line": MODEL.replace("\n", " "),
    "comments": MODEL.replace(" ", ' // é > " }\n'),
    "module": 'module @m attributes {a.b = #a.c<"}", (d) -> (d >= 0)>, e, f = [@g::@h]} '
    f"{{{MODEL}}}",
    "other function": MODEL.replace("@main", "private @other").replace("-2", "7") + MODEL,
    "sole function": MODEL.replace("@main", '@"a b"'),
    "aliases": f"!t = {PAIR}\n#v = dense<[1, -2]> : !t\n"
    + MODEL.replace(f"dense<[1, -2]> : {PAIR}", "#v").replace(PAIR, "!t"),
    "hexadecimal": MODEL.replace("[1, -2]", '"0x01000000feFFFFFF"'),
    "unsigned digits": MODEL.replace("[1, -2]", "[0x1, 4294967294]"),
    "resource": MODEL.replace("dense<[1, -2]>", "dense_resource<blob>") + RESOURCE,
    "quantized": MODEL.replace("xi32", "x!quant.uniform<i32:f32, 0.5:1>"),
    "notes": MODEL.replace("%c :", "%c {a.note = 1, a_later_flag = false} :"),
}


@pytest.mark.parametrize("text", SAME_MODEL.values(), ids=SAME_MODEL)
def test_spellings_of_one_model(text):
    graph = load(text)
    assert names(graph) == ["x", "c", "sum"]
    assert graph(x=[10, 20]).tolist() == [11, 18]


@pytest.mark.parametrize(
    ("location", "name"),
    [
        (r'"a/\C3\A9\"\n"', 'a/é"\n'),
        ('"a"("f.py":1:2)', "a"),
        ('"f.py":1:2 to :9', "sum"),
        ("unknown", "sum"),
        ('fused<"tag">[unknown, "a", "b"]', "a"),
        ('callsite("a" at "b")', "a"),
        ("#later", "b"),
    ],
)
def test_locations(location, name):
    text = MODEL.replace("\n  return", f" loc({location})\n  return")
    graph = load(f'{text}#first = loc("b")\n#later = loc(fused[#first])')
    assert graph.outputs[0].operation.name == name


def test_a_location_keeps_its_name_from_an_ssa_value():
    graph = load(MODEL.replace("\n  return", ' loc("c")\n  return'))
    assert names(graph) == ["x", "c_", "c"]


@pytest.mark.parametrize(
    ("values", "stated", "expected"),
    [
        ("7", "2x2xi8", np.full((2, 2), 7, np.int8)),
        ('"0x0700"', "3xi16", np.full(3, 7, np.int16)),
        ("[255, 1]", "2xui8", np.array([255, 1], np.uint8)),
        ("[[1], [2]]", "2x1xi32", np.array([[1], [2]], np.int32)),
        ("[-140737488355328, 0xFFFFFFFFFFFF]", "2xi48", np.array([-(2**47), -1])),
        ('"0xFEFFFFFFFFFF030000000000"', "2xi48", np.array([-2, 3])),
        ("[true, false]", "2xi1", np.array([True, False])),
        ('"0x0501"', "9xi1", np.array([1, 0, 1, 0, 0, 0, 0, 0, 1], bool)),
        ('"0x010001"', "3xi1", np.array([1, 0, 1], bool)),
        ('"0xFF"', "20xi1", np.ones(20, bool)),
        ("[0xFF80, -0.0, 1.5e+00]", "3xbf16", np.array([-np.inf, -0.0, 1.5], BFLOAT16)),
        ("1.000000e-01", "f32", np.array(0.1, np.float32)),
    ],
)
def test_constants(values, stated, expected):
    assert_same_bits(load(constant(f"dense<{values}>", f"tensor<{stated}>"))(), expected)


def test_constants_keep_every_bit(rng):
    arrays = [np.zeros((2, 0), np.float32)] + [
        np.frombuffer(rng.bytes(size * dtype.itemsize), dtype)
        for dtype in FLOATS + [each for each in INTEGERS if each.kind == "i"]
        for size in (64, 65)
    ]
    loaded = load(to.Graph([], list(map(to.constant, arrays))).to_mlir())
    for actual, expected in zip(loaded(), arrays, strict=True):
        assert_same_bits(actual, expected)


@pytest.mark.parametrize("dtypes", [INTEGER_INPUTS, FLOAT_INPUTS], ids=["integers", "floats"])
def test_random_graphs(dtypes):
    for seed in range(25):
        graph, arrays = random_graph(seed, dtypes)
        graph = to.Graph(graph.inputs, [*graph.outputs, graph.outputs[-1]])
        loaded = to.load(graph.to_mlir().encode(), strict=False)
        fed = [array.view(x.dtype) for array, x in zip(arrays, loaded.inputs, strict=True)]
        for actual, expected in zip(loaded(*fed), graph(*arrays), strict=True):
            assert_same_bits(actual.view(expected.dtype), expected)


@pytest.mark.parametrize(
    "options",
    [None, *(pytest.param(each, marks=needs_mlir) for each in ([], ["--mlir-print-op-generic"]))],
)
def test_the_other_dialects_that_to_mlir_writes(options, rng):
    x, q = to.placeholder((None, None), np.float64), to.placeholder((None, None), np.int8)
    outputs = [
        to.softmax(x, 0),
        to.softmax(to.empty((2, 4), np.float16)),
        to.empty((2,), bool),
        to.rescale(q, [2**30] * 3, [30, 31, 32], dtype=np.int8),
        to.rescale(to.constant(np.array([0, 200], np.uint8)), 2**30, 30, dtype="i1", input_zp=128),
    ]
    graph, arrays = to.Graph([x, q], outputs), [random_array(rng, (2, 3), t) for t in ("f8", "i1")]
    text = graph.to_mlir() if options is None else opt(graph.to_mlir(), *options)
    for actual, expected in zip(load(text)(*arrays), graph(*arrays), strict=True):
        assert_same_bits(actual, expected)


def test_a_crop_of_any_number_of_images(rng):
    x = to.placeholder((None, 5, 5, None), np.int8)
    text = to.max_pool2d(x, 2).operation.to_mlir()
    assert "dense<[-1, 4, 4, -1]>" in text
    for graph in load(text), load(load(text).to_mlir(generic=True)):
        for count in 1, 3:
            images = random_array(rng, (count, 5, 5, count), np.int8)
            assert_same_bits(graph(images), to.max_pool2d(images, 2))
    with pytest.raises(ValueError, match=r"size is \[-1, 4, 4, -1\], but each entry"):
        load(text.replace("?", "2"))


@pytest.mark.parametrize("generic", [False, True])
def test_free_attributes(generic):
    values = {"text": 'é"\n', "data": b"\xff", "int": -(2**63), "real": 1e300, "flag": True}
    values |= {"type": np.dtype("u1"), "list": [1.0, 2.5], "any": to.Shape(None)}
    values |= {"shape": to.Shape((2, None)), "shapes": [to.Shape(())]}
    builder = to.TensorClampBuilder(to.placeholder((2,), np.int8)).min(0)
    for key, value in values.items():
        builder = builder.attr(key, value)
    builder = builder.attr("array", np.arange(3, dtype="u8")).attr("none", [], to.AttrType.INT)
    operation = builder.attr("min_val", 5).build()
    graph = load(operation.to_mlir(generic=generic))
    attrs = graph.outputs[0].operation.attrs
    assert all(attrs[key] == operation.attrs[key] for key in [*values, "none"])
    assert_same_bits(attrs["array"], np.arange(3, dtype="u8"))
    assert graph([-3, 3]).tolist() == [0, 3]


class TestGenericForm:
    @pytest.mark.parametrize(("dtype", "rtol"), [("f4", 1e-5), ("f2", 1e-3), (BFLOAT16, 8e-3)])
    def test_softmax_is_its_parts(self, dtype, rtol, rng):
        x, array = to.placeholder((None, 5, 2), dtype), random_array(rng, (3, 5, 2), dtype) + 80
        text = to.softmax(x, 1).operation.to_mlir(generic=True)
        parts = re.findall(r'= "tosa\.(?!const|cast)(\w+)', text)
        assert parts == ["reduce_max", "sub", "exp", "reduce_sum", "reciprocal", "mul"]
        array = array.astype(dtype)
        assert to.compare(load(text)(array), to.softmax(array, 1), rtol=rtol, atol=1e-7)

    def test_a_long_row_of_float16_does_not_overflow(self):
        y = to.softmax(to.constant(np.zeros(70_000, np.float16)))
        assert (load(y.operation.to_mlir(generic=True))() == np.float16(1 / 70_000)).all()

    def test_holds_only_tosa(self, rng):
        x, array = to.placeholder((None, None), np.int8), random_array(rng, (2, 3), np.int8)
        scaled = to.rescale(x, [2**30] * 3, [30, 31, 32], dtype=np.int8)
        graph = to.Graph([x], [scaled, to.empty((100, 100), np.int16)])
        text = graph.to_mlir(generic=True)
        assert text.count(' = "tosa.') == text.count("\n  %")
        for actual, expected in zip(load(text)(array), graph(array), strict=True):
            assert_same_bits(actual, expected)

    def test_refuses_what_tosa_lacks(self):
        for y in to.softmax(to.constant(np.ones(2))), to.placeholder((2,), np.float64):
            with pytest.raises(ValueError, match=r"cannot be exported: .*TOSA has no float64"):
                y.operation.to_mlir(generic=True)

    def test_a_name_stays_with_its_tensor(self, rng):
        array = random_array(rng, (1, 3, 4, 4))
        x = to.constant(array, name="images")
        window = {"kernel": (2, 2), "stride": (2, 2), "pad": (0, 0, 0, 0), "layout": "NCHW"}
        builder = with_fields(to.MaxPool2dOperationBuilder(), output="f4", input=x, **window)
        graph = load(builder.name("0").build().to_mlir(generic=True))
        assert_same_bits(graph["images"].run(), array)
        assert_same_bits(graph["0"].run(), to.max_pool2d(array, 2, layout="NCHW"))


def changed(old, new):
    assert old in MODEL
    return MODEL.replace(old, new, 1)


REFUSALS = {
    "line 1, column 1: it is neither": "hello, world",
    "line 2, column 1: .*has a func.func": "// nothing\n",
    "line 3, column 22: expected a value.*cut short": MODEL[: MODEL.index(", %c") + 1],
    "line 3, column 3: tosa.fft2d is out of scope": changed("%sum = tosa.add", "%s:2 = tosa.fft2d"),
    "line 3, column 3: tfl.add is not a TOSA operator": changed("tosa.add", "tfl.add"),
    "line 2, column 3: .*TOSA 0.80": changed("values", "value"),
    "line 3, column 3: .*%y, which is not defined": changed("add %x", "add %y"),
    "line 3, column 3: .*%c is defined twice": changed("%sum", "%c"),
    "line 3, column 3: .*reads %x as tensor<3xi32>": changed(f": ({PAIR}", ": (tensor<3xi32>"),
    "line 3, column 3: .*attribute 'axis'": changed("%c :", "%c axis(1) :"),
    r"line 3, column 3: tosa.add 'sum': .*takes 2": changed(f", %c : ({PAIR}, ", " : ("),
    "line 3, column 3: .*i64, which TOSA 1.0 lacks": MODEL.replace("i32", "i64"),
    "line 4, column 3: .*the function states": changed(f"-> {PAIR}", "-> tensor<2xi8>"),
    "line 1, column 17: .*f8E5M2.*out of scope": changed("i32", "f8E5M2"),
    "line 1, column 28: a tensor has no rank": changed("2x", "*x"),
    "a rank over 32": changed("2x", "1x" * 33),
    "line 1, column 21: the alias !t is not defined": changed(PAIR, "!t"),
    "line 6, column 1: .*several functions": MODEL * 2,
    "4294967296 does not fit in i32": changed("-2", "4294967296"),
    "'1.5' is not a number of type i32": changed("-2", "1.5"),
    r"not a list of shape \(2,\)": changed("[1, -2]", "[[1, -2]]"),
    "3 bytes of data, but its type needs 8": changed("[1, -2]", '"0x010203"'),
    "not pairs of hexadecimal digits": changed("[1, -2]", '"0x0102030g"'),
    "resource '__elided__'": changed("dense<[1, -2]>", "dense_resource<__elided__>"),
    "a splat expands to 4,000,000,000,000 bytes": constant("dense<1>", f"tensor<{10**12}xi32>"),
    "constants expand to over": changed(
        "  %c",
        "".join(f"%{n} = arith.constant dense<1> : tensor<{2**28}xi8>\n" for n in range(2)) + "%c",
    ),
    f"line {MAX_OPERATORS + 1}, column 1: .*operators": "%0 =\n" * (MAX_OPERATORS + 1),
}


@pytest.mark.parametrize(("message", "text"), REFUSALS.items(), ids=REFUSALS)
def test_refusal_says_what_and_where(message, text):
    with pytest.raises(ValueError, match=message):
        load(text)


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("", "module {"),
        ("", '"builtin.module"() ({'),
        ("{-# ", "a: {"),
        ("#a = loc(", "callsite("),
        *(
            ("#a = ", each)
            for each in ["[", "{a = ", "(", "tensor<", "1 : ", "array<i8: ", "#a.b<"]
        ),
    ],
)
def test_nesting_has_a_limit(start, repeated):
    with pytest.raises(ValueError, match="nests more than 32 deep"):
        load(start + repeated * 10_000)


def test_every_cut_is_refused():
    text = SAME_MODEL["resource"]
    for end in range(len(text)):
        with pytest.raises(ValueError, match=r"line \d+, column \d+"):
            load(text[:end])
