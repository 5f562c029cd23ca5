"""What a prompt or a notebook shows: help(), signatures and completion."""

import inspect
import pydoc
import rlcompleter
from itertools import count, takewhile

import pytest

import tensorops as to
from tensorops import _core

PUBLIC = {name: getattr(module, name) for module in (to.tosa, to) for name in module.__all__}
FUNCTIONS = [name for name, member in PUBLIC.items() if inspect.isroutine(member)]
COMPILED_TYPES = [name for name in _core.__all__ if inspect.isclass(PUBLIC[name])]
TABLES = _core.describe_operations()

each_builder = pytest.mark.parametrize(
    "table", [table for table in TABLES if table["builder"]], ids=lambda table: table["builder"]
)


def help_text(thing):
    """What help() prints, on one line and without a class's margin."""
    lines = pydoc.plain(pydoc.render_doc(thing)).splitlines()
    return " ".join(word for line in lines for word in line.removeprefix(" |").split())


def one_line(text):
    return " ".join(text.split())


def completions(thing):
    completer = rlcompleter.Completer({"thing": thing})
    matches = takewhile(bool, (completer.complete("thing.", state) for state in count()))
    return {match.removeprefix("thing.").rstrip("()") for match in matches}


def empty_builder(table):
    builder = PUBLIC[table["builder"]]
    return builder(*[[1.0] for _ in inspect.signature(builder).parameters])


def setters(table):
    for field in table["fields"]:
        if "unsettable" not in field["flags"]:
            yield field["name"], field["doc"]
        if "maybe" in field["flags"]:
            yield f"maybe_{field['name']}", field["doc"]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_function_has_help(name):
    function = PUBLIC[name]
    assert f"{name}(" in help_text(function)
    assert all(
        parameter in help_text(function) for parameter in inspect.signature(function).parameters
    )
    assert one_line(function.__doc__) in help_text(function)


@pytest.mark.parametrize(
    "table", [table for table in TABLES if table["parameters"]], ids=lambda table: table["function"]
)
def test_function_describes_each_parameter(table):
    function = PUBLIC[table["function"]]
    names = [parameter["name"] for parameter in table["parameters"]]
    assert list(inspect.signature(function).parameters) == names
    assert all(f"\n{name}\n    " in function.__doc__ for name in names)


@pytest.mark.parametrize("name", COMPILED_TYPES)
def test_type_and_its_methods_have_help(name):
    cls = PUBLIC[name]
    assert one_line(cls.__doc__) in help_text(cls)
    if not issubclass(cls, to.Operation):  # which have no constructor
        assert "args" not in inspect.signature(cls).parameters
    for method_name, method in inspect.getmembers(cls, callable):
        if not method_name.startswith("_"):
            assert f"{method_name}{inspect.signature(method)}" in help_text(method)
            assert one_line(method.__doc__) in help_text(cls)


@each_builder
def test_setter_has_help(table):
    builder = empty_builder(table)
    for name, doc in setters(table):
        assert str(inspect.signature(getattr(builder, name))) == "(value, /)"
        assert one_line(doc) in help_text(getattr(builder, name))


@each_builder
def test_builder_completes_to_its_setters(table):
    common = {"attr", "build", "call", "is_set", "missing", "name"}
    assert completions(empty_builder(table)) == common | {name for name, _ in setters(table)}


def test_package_completes_to_its_public_names():
    assert completions(to) == {name for name in to.__all__ if not name.startswith("_")}


def test_ipython_completes_along_a_chain():
    """IPython asks Jedi, which follows the stubs through calls that have not run."""
    jedi = pytest.importorskip("jedi")
    line = "to.AvgPool2dOperationBuilder().kernel((2, 2)).st"
    script = jedi.Script(f"import tensorops as to\n{line}")
    assert [completion.name for completion in script.complete()] == ["stride"]
