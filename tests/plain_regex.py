"""A slow matcher of regular expressions that counts its steps, which `re` cannot do.

It backtracks through the same choices as `re`, so a pattern that is slow there takes many steps.
"""

from functools import cache
from itertools import islice
from re import _compiler, _parser

REPEATS = {"MAX_REPEAT": "greedy", "MIN_REPEAT": "lazy", "POSSESSIVE_REPEAT": "possessive"}


def steps_of(pattern, method, text):
    """Return how many steps a compiled pattern's method, such as "search", takes on a text."""
    matcher, parts = _Matcher(text), _parts_of(pattern)
    if method == "match":
        matcher.first_end(parts, 0)
    elif method == "fullmatch":
        any(end == len(text) for end in matcher.ends(parts, 0))
    else:
        start = 0
        while start <= len(text):
            end = matcher.first_end(parts, start)
            if end is not None and method == "search":
                break
            start = max(end or 0, start + 1)
    return matcher.steps


@cache
def _parts_of(pattern):
    """Return the parts of a compiled pattern, each as the name of its kind and its details."""
    return _parts(_parser.parse(pattern.pattern, pattern.flags), pattern.flags)


def _parts(nodes, flags):
    return [_part(node, flags) for node in nodes]


def _part(node, flags):
    kind, details = node
    match kind.name, details:
        case "BRANCH", (_, choices):
            return "choice", [_parts(each, flags) for each in choices]
        case "SUBPATTERN", (number, added_flags, removed_flags, inner):
            return "group", (number, _parts(inner, (flags | added_flags) & ~removed_flags))
        case "GROUPREF", number:
            return "same as group", number
        case (("ASSERT" | "ASSERT_NOT"), (1, inner)):
            return "look ahead", (kind.name == "ASSERT", _parts(inner, flags))
        case (("MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT"), (least, most, inner)):
            return REPEATS[kind.name], (least, most, _parts(inner, flags))
    # What remains, such as a character or a look behind, has a fixed length. `re` may match it.
    tree = _parser.SubPattern(_parser.State(), [node])
    shortest, longest = tree.getwidth()
    assert shortest == longest, f"there is no way to count the steps of {node}"
    return "fixed", _compiler.compile(tree, flags)


class _Matcher:
    """Matches patterns against one text. A step is one try of one part of a pattern."""

    def __init__(self, text):
        self.text = text
        self.steps = 0
        self._groups = {}

    def ends(self, parts, start):
        """Yield where each match that begins at `start` ends, in the order in which `re` tries."""
        if not parts:
            yield start
            return
        self.steps += 1
        for end in self._ends_of_part(*parts[0], start):
            yield from self.ends(parts[1:], end)

    def first_end(self, parts, start):
        """Return where the first match that begins at `start` ends, or None if there is none."""
        return next(self.ends(parts, start), None)

    def _ends_of_part(self, kind, details, start):
        match kind, details:
            case "fixed", pattern:
                found = pattern.match(self.text, start)
                return [found.end()] if found else []
            case "choice", choices:
                return (end for each in choices for end in self.ends(each, start))
            case "group", (number, inner):
                return self._ends_of_group(number, inner, start)
            case "same as group", number:
                group = self._groups[number]
                return [start + len(group)] if self.text.startswith(group, start) else []
            case "look ahead", (must_match, inner):
                does_match = self.first_end(inner, start) is not None
                return [start] if does_match == must_match else []
            case "lazy", repeat:
                return self._ends_of_lazy(*repeat, start)
            case "greedy", repeat:
                return self._ends_of_greedy(*repeat, start)
            case "possessive", repeat:
                return islice(self._ends_of_greedy(*repeat, start), 1)

    def _ends_of_group(self, number, inner, start):
        for end in self.ends(inner, start):
            self._groups[number] = self.text[start:end]
            yield end

    def _ends_of_lazy(self, least, most, inner, start):
        if least <= 0:
            yield start
        if most > 0:
            for end in self.ends(inner, start):
                yield from self._ends_of_lazy(least - 1, most - 1, inner, end)

    def _ends_of_greedy(self, least, most, inner, start):
        """Yield the ends after the most repeats first. Recursion would be too deep for this."""
        # For each number of repeats so far: where they end, and the untried ends of one more.
        path = [(start, self.ends(inner, start))]
        while path:
            end, further_ends = path[-1]
            repeats = len(path) - 1
            further = next(further_ends, None) if repeats < most else None
            if further is None:
                path.pop()
                if repeats >= least:
                    yield end
            else:
                path.append((further, self.ends(inner, further)))
