"""Every example runs as written: those in docstrings, and the pycon blocks of the manual."""

import doctest
import inspect
import re

import pytest

import tensorops as to
from support.helpers import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/**/*.md"))]
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (to, to.optim, to.tosa)
    for name in module.__all__
}
FUNCTIONS = {name: member for name, member in PUBLIC.items() if inspect.isroutine(member)}
CLASS_DOCSTRINGS = {
    test.name: test.docstring
    for name, member in PUBLIC.items()
    if inspect.isclass(member)
    for test in doctest.DocTestFinder().find(member, name, module=False)
    if test.examples
}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def _let_examples_write_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_examples(text, name):
    for library in re.findall(r"^ *>>> (?:import|from) (\w+)", text, re.MULTILINE):
        pytest.importorskip(library)
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    report = []
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test, out=report.append)
    if report:
        pytest.fail("".join(report), pytrace=False)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_function_has_an_example_that_runs(name):
    assert ">>> " in FUNCTIONS[name].__doc__
    run_examples(FUNCTIONS[name].__doc__, name)


@pytest.mark.parametrize("name", CLASS_DOCSTRINGS)
def test_class_example_runs(name):
    run_examples(CLASS_DOCSTRINGS[name], name)


@each_page
def test_page_examples_run(page):
    text = page.read_text(encoding="utf-8")
    assert "```python\n" not in text, "write examples as pycon blocks, so that they are run"
    # A blank line ends an example's output, and keeps the line numbers.
    run_examples(re.sub(r"^ *```.*", "", text, flags=re.MULTILINE), page.name)


@each_page
def test_page_links_lead_to_files(page):
    targets = re.findall(r"\]\(([\w./-]+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
