"""`ubongo solve` letters blocks in an order in which they can be lowered."""

import plain_blocks


def blocks_by_letter(drawing):
    *layers, _legend = drawing.split("\n\n")
    blocks = {}
    for layer, lines in enumerate(layers):
        for row, line in enumerate(lines.splitlines()[1:]):
            for column, letter in enumerate(line.split()):
                blocks.setdefault(letter, set()).add((row, column, layer))
    return [blocks[letter] for letter in sorted(blocks)]


def test_the_letters_give_the_order_of_building(run):
    status, out, errors = run("solve", text="grid: blocks\ntiles: BJ5 BA4 BV3\n###\n###")
    blocks = blocks_by_letter(out)
    assert (status, errors, len(blocks)) == (0, "", 3)
    assert plain_blocks.can_be_lowered(blocks)


def test_hooked_blocks_are_drawn_with_a_note(run):
    status, out, errors = run("solve", text="grid: blocks\ntiles: BJ5 BS5 BA4\n###\n##.\n##.")
    assert (status, out.count(" = ")) == (0, 3)
    assert errors == "note: these blocks cannot be lowered into place one by one\n"
