"""What notebooks show for builders, operations and graphs."""

import itertools
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import tensorops as to

MARKUP = "<b>&'\"</text>$x$\0\x1b"
MARKUP_AS_SHOWN = "<b>&'\"</text>$x$\\x00\\x1b"


def parsed(subject):
    return ElementTree.fromstring(subject._repr_html_().replace("&middot;", ""))


def rows_of(subject):
    """Map each row's first cell to its others."""
    rows = (["".join(cell.itertext()) for cell in row] for row in parsed(subject).iter("tr"))
    return {first: others for first, *others in rows}


def drawing_of(graph):
    """Return each box's lines and bounds, and the pairs of names that arrows join."""
    svg = ElementTree.fromstring(graph._repr_svg_())
    lines, bounds = {}, {}
    for rect, *texts in svg.findall("{*}g"):
        x, y, width, height = (float(rect.get(key)) for key in ("x", "y", "width", "height"))
        first, *others = ("".join(text.itertext()) for text in texts)
        lines[first] = others
        bounds[first] = x, y, x + width, y + height

    def box_at(x, y):
        inside = (n for n, (x0, y0, x1, y1) in bounds.items() if x0 <= x <= x1 and y0 <= y <= y1)
        return next(inside, None)

    paths = [path.get("d") for path in svg.findall("{*}path[@fill='none']")]
    numbers = [list(map(float, re.findall(r"-?[\d.]+", path))) for path in paths]
    start_of = {(x, y): (x0, y0) for x0, y0, *_, x, _, y in numbers}
    arrows = set()
    for (x, y), start in start_of.items():
        while start in start_of:
            start = start_of[start]
        if reader := box_at(x, y + 10):
            arrows.add((box_at(*start), reader))
    return lines, bounds, arrows


class TestBuilder:
    def test_states(self):
        rows = rows_of(to.AvgPool2dOperationBuilder().kernel((2, 3)).input(np.ones((1, 4, 6, 2))))
        assert rows["kernel"] == ["set", "[2, 3]"]
        assert rows["input"] == ["set", "<array float64[1, 4, 6, 2]>"]
        assert rows["stride"] == ["missing", ""]
        assert rows["quantization_info"] == ["optional", ""]

    def test_maybe_and_fields_without_setters(self):
        rows = rows_of(to.TensorClampBuilder([1]).maybe_min(None))
        assert (rows["input"][0], rows["min"]) == ("set", ["set", "None"])
        assert "result" not in rows

    def test_every_builder(self, sample):
        for builder in [sample.empty(), sample.complete()]:
            missing = [name for name, (state, _) in rows_of(builder).items() if state == "missing"]
            assert tuple(missing) == builder.missing


class TestOperation:
    def test_operands_results_and_attributes(self):
        x = to.placeholder((None, 3), np.float32, name="x")
        builder = to.TensorClampBuilder(x).min(0.5).max(np.ones(3, np.int8))
        rows = rows_of(builder.attr("tags", ["ab", "c"]).build())
        assert rows["input"] == ["float32[?, 3]", "result 0 of x"]
        assert rows["min"] == ["float64[]", "0.5"]
        assert rows["max"] == ["int8[3]", "ndarray"]
        assert rows["0"] == ["float32[?, 3]", ""]
        assert rows["tags"] == ["STRING, list_size 2, total_size 3", "['ab', 'c']"]

    def test_every_operation(self, sample):
        operation = sample.complete().build()
        names = {name.removesuffix("[0]") for name in rows_of(operation)}
        assert names >= {*sample.operands, *operation.attrs}


def test_users_text_stays_text():
    builder = to.TensorClampBuilder([1]).name(MARKUP).attr(MARKUP, MARKUP)
    for subject in [builder, builder.build(), to.clamp(builder.build().outputs[0]).operation]:
        assert MARKUP_AS_SHOWN in [code.text for code in parsed(subject).iter("code")]
        assert len(list(parsed(subject).iter("b"))) == 1
    lines, _, _ = drawing_of(to.Graph([], [builder.build()]))
    assert list(lines) == [MARKUP_AS_SHOWN]


def test_large_values_are_summarised():
    builder = to.TensorClampBuilder(np.ones(10**5)).name("n" * 10**5).attr("a", [1] * 10**5)
    assert rows_of(builder.build())["a"][1] == "[1, 1, 1, 1, 1, 1, 1, 1, and 99,992 more]"
    assert len(builder._repr_html_()) < 5000
    assert len(to.Graph([], [builder.build()])._repr_svg_()) < 1000


class TestGraph:
    def test_names_and_types(self):
        x = to.placeholder((None,), np.float32, name="x")
        step = to.apply_power_sign(*np.ones((2, 3), np.float32), 1, 1, 1, 0.5, x)
        lines, _, arrows = drawing_of(to.Graph([x], [step]))
        assert lines == {
            "x": ["Placeholder", "float32[?]"],
            step.name: ["ResourceApplyPowerSign", "in place"],
        }
        assert arrows == {("x", step.name)}

    @pytest.mark.parametrize("seed", range(10))
    def test_every_arrow_is_drawn_and_no_boxes_overlap(self, seed):
        rng = np.random.default_rng(seed)
        values, expected = [to.constant(1.0) for _ in range(5)], set()
        for _ in range(35):
            operands = [values[index] for index in rng.integers(len(values), size=3)]
            values.append(to.clamp(*operands))
            expected |= {(each.operation.name, values[-1].operation.name) for each in operands}
        _, bounds, arrows = drawing_of(to.Graph([], values))
        assert arrows == expected
        for a, b in itertools.combinations(bounds.values(), 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]

    def test_kernels_and_bounds(self):
        x = to.placeholder((1, 9, 9, 2), np.float32, name="x")
        image = to.constant(np.ones((1, 9, 9, 2), np.int8))
        sums = to.conv2d(image, np.ones((4, 3, 1, 2), np.int8), stride=2)
        outputs = {
            "3x1, stride 2": sums,
            "2x3, stride 1x2": to.max_pool2d(x, (2, 3), (1, 2)),
            "0 to 6.5": to.clamp(x, 0, 6.5),
            "from -1": to.clamp(x, to.constant(-1)),
            "to ?": to.clamp(x, max=x),
        }
        lines, _, _ = drawing_of(to.Graph([x], list(outputs.values())))
        assert [lines[y.operation.name][1] for y in outputs.values()] == list(outputs)

    def test_large_graph_has_a_box_for_each_chain_and_none_for_constants(self):
        value = x = to.placeholder((1, 4, 4, 2), np.int8, name="x")
        for _ in range(120):
            weight = to.tosa.reshape(to.constant(np.ones(36, np.int8)), (2, 3, 3, 2))
            sums = to.conv2d(value, weight, pad=1)
            levels = to.rescale(sums, to.constant(np.int32(1)), 9, dtype=np.int8)
            value = to.clamp(levels, 0, 99)
        lines, _, arrows = drawing_of(to.Graph([x], [to.clamp(value)]))
        assert (len(lines), len(arrows)) == (122, 121)
        assert lines[f"{sums.operation.name} conv2d 3x3"] == [
            f"{levels.operation.name} rescale",
            f"{value.operation.name} clamp 0 to 99",
            "int8[1, 4, 4, 2]",
        ]

    def test_middle_of_a_huge_graph_is_one_box(self):
        value = x = to.placeholder(None, np.float32, name="x")
        for _ in range(5000):
            value = to.softmax(value)
        lines, _, arrows = drawing_of(to.Graph([x], [value]))
        assert (len(lines), len(arrows)) == (5, 4)
        assert lines.keys() > {"x placeholder", "4,989 more operations"}


def test_list_operand_shows_each_item():
    x = to.placeholder((2,), np.int8, "x")
    y = to.tosa.concat([x, np.zeros(3, np.int8)], 0)
    assert "input1=[<Value x:0 int8[2]>, <array int8[3]>], axis=0" in repr(y.operation)
    assert "input1=[<Value x:0 int8[2]>]," in repr(to.tosa.concat([x], 0).operation)
    rows = rows_of(y.operation)
    assert rows["input1[0]"] == ["int8[2]", "result 0 of x"]
    assert rows["input1[1]"] == ["int8[3]", "ndarray"]
    builder = to.tosa.ConcatOperationBuilder().input1([x, x])
    assert rows_of(builder)["input1"] == ["set", "[<Value x:0 int8[2]>, <Value x:0 int8[2]>]"]
