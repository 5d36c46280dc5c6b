"""The outlines of the animals that end the lands. Each must be recognisable by its shape alone."""

from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import GRIDS, SQUARES, Grid
from ubongo.tiling.shapes import Shape

OTHER_GRIDS = {"fish": "triangles", "turtle": "triangles"}  # all other animals are of squares
DRAWINGS = {
    "giraffe": """
        .#...
        ##...
        .#...
        .#...
        .####
        .####
        .#..#
        .#..#
    """,
    "duck": """
        .###...
        ##.#...
        .###..#
        ..#####
        ..#####
        ...###.
    """,
    "snake": """
        .....###.
        .....#.##
        .....###.
        .###.#...
        .#.#.#...
        ##.###...
    """,
    "fish": """
        VA...AVA..
        .VAVAV.VA.
        .AVAVAVAV.
        AV...VAV..
    """,
    "flamingo": """
        ###....
        #.#....
        ..#.##.
        ..#####
        ...###.
        ....#..
        ....#..
        ...##..
    """,
    "turtle": """
        ..AVAVA.....
        .AVAVAVA.AVA
        AVAVAVAVAVA.
        .AV...VA....
    """,
    "snail": """
        .###..#.#
        #####.###
        ##.##..#.
        #####..#.
        .###..##.
        ########.
    """,
    "camel": """
        ##...##..
        .#..####.
        .########
        ..#######
        ...#...#.
        ...#...#.
        ...#...#.
    """,
    "rabbit": """
        .#.#....
        .#.#....
        .###....
        ##.#....
        #######.
        ..######
        ..#####.
        .######.
    """,
    "cat": """
        #...#...
        #####...
        #.#.#..#
        #####..#
        .###...#
        .####..#
        .#######
    """,
    "butterfly": """
        ###...###
        ####.####
        .#######.
        ..#####..
        .###.###.
        .##...##.
    """,
    "elephant": """
        ..###....
        .##.####.
        .########
        .#.######
        .#.##..##
        ##.##..##
    """,
}


def animal(name: str) -> tuple[Grid, Shape]:
    """Return an animal's grid and outline."""
    grid = GRIDS[OTHER_GRIDS.get(name, SQUARES.name)]
    return grid, from_picture("/".join(DRAWINGS[name].split()), grid)
