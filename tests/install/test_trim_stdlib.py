"""The standard library's bytecode, whose line tables the build shortens."""

import traceback

import pytest

from tooling.trim_stdlib import with_first_lines_only

SOURCE = f"""
def outer():
    def inner():
        numbers = [{"abs(1), " * 20}]
        return numbers[20]

    try:
        inner()
    finally:
        pass
"""


def test_a_traceback_still_names_each_function_and_its_first_line():
    namespace = {}
    exec(with_first_lines_only(compile(SOURCE, "sample.py", "exec")), namespace)
    with pytest.raises(IndexError) as raised:
        namespace["outer"]()
    frames = traceback.extract_tb(raised.tb)[1:]
    assert [(frame.name, frame.lineno) for frame in frames] == [("outer", 2), ("inner", 3)]
