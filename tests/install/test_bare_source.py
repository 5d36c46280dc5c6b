"""The browser's wheel loses its comments and docstrings, and nothing else."""

from tooling import PY_CORE
from tooling.bare_source import without_explanations

EXPLAINED = '''\
"""A module."""
PICTURE = "##/#."  # a tile


class Empty:
    """A class with nothing
    but a docstring."""


def double(number):
    """Return twice the number."""
    return 2 * number
'''
BARE = """\

PICTURE = "##/#."


class Empty:
    pass



def double(number):

    return 2 * number
"""


def test_explanations_go_and_every_statement_keeps_its_line():
    assert without_explanations(EXPLAINED) == BARE


def outline(code):
    """Return the name, first line and used names of compiled code, and of all the code in it."""
    nested = [outline(each) for each in code.co_consts if hasattr(each, "co_consts")]
    return code.co_name, code.co_firstlineno, code.co_names, nested


def test_every_module_of_the_engine_keeps_its_functions_and_names():
    for module in PY_CORE.glob("ubongo/**/*.py"):
        source = module.read_text(encoding="utf-8")
        whole, bare = (
            compile(text, module.name, "exec", optimize=2)
            for text in (source, without_explanations(source))
        )
        assert outline(bare) == outline(whole), module
