"""The lands' animals, drawn by a model. Each must be known by its outline alone."""

from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import GRIDS, SQUARES, Grid
from ubongo.tiling.shapes import Shape

OTHER_GRIDS = {"fish": "triangles", "turtle": "triangles"}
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
    grid = GRIDS[OTHER_GRIDS.get(name, SQUARES.name)]
    return grid, from_picture("/".join(DRAWINGS[name].split()), grid)
