"""Removes comments and docstrings from Python source, as a minifier does for the page's scripts."""

import ast
import tokenize
from io import StringIO

CAN_HAVE_A_DOCSTRING = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def without_explanations(source: str) -> str:
    """Return the source without its comments and docstrings.

    Every statement stays on its line, so a traceback from the browser matches the repository.
    """
    lines = source.split("\n")
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            line_number, column = token.start
            lines[line_number - 1] = lines[line_number - 1][:column].rstrip()

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, CAN_HAVE_A_DOCSTRING) and ast.get_docstring(node) is not None:
            docstring = node.body[0]
            first_line = docstring.lineno - 1
            for index in range(first_line, docstring.end_lineno or docstring.lineno):
                lines[index] = ""
            if len(node.body) == 1:
                lines[first_line] = " " * docstring.col_offset + "pass"
    return "\n".join(lines)
