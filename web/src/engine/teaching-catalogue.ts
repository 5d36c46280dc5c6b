// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/
// biome-ignore-all assist: likewise

import type { Layout } from "./catalogue";

export const DRAFT_FORMAT: number = 3;

export const DRAFT_LAYOUT: Layout = {"kind": "object", "members": {"sketches": {"kind": "list", "item": {"kind": "object", "members": {"painted": {"kind": "list", "item": {"kind": "cell"}, "usual": [], "most": 240}, "tiles": {"kind": "list", "item": {"kind": "object", "members": {"name": {"kind": "text", "usual": ""}, "pose": {"kind": "number", "ranges": [[0, 7]], "usual": 0}, "spot": {"kind": "cell", "usual": null}}}, "usual": [], "most": 12}, "grid": {"kind": "choice", "options": ["squares", "hexagons", "triangles"]}, "twist": {"kind": "choice", "options": ["none", "spare", "islands", "one-side"]}}, "by": "grid", "cases": {"hexagons": {"painted": {"kind": "list", "item": {"kind": "cell"}, "usual": [], "most": 246}, "tiles": {"kind": "list", "item": {"kind": "object", "members": {"name": {"kind": "text", "usual": ""}, "pose": {"kind": "number", "ranges": [[0, 11]], "usual": 0}, "spot": {"kind": "cell", "usual": null}}}, "usual": [], "most": 12}}, "triangles": {"painted": {"kind": "list", "item": {"kind": "cell"}, "usual": [], "most": 252}, "tiles": {"kind": "list", "item": {"kind": "object", "members": {"name": {"kind": "text", "usual": ""}, "pose": {"kind": "number", "ranges": [[0, 11]], "usual": 0}, "spot": {"kind": "cell", "usual": null}}}, "usual": [], "most": 12}}}}, "usual": [], "most": 10}, "current": {"kind": "number", "ranges": [[0, 9]], "usual": 0}}};

export const CLASS_FORMAT: number = 1;

export const CLASS_LAYOUT: Layout = {"kind": "object", "members": {"level": {"kind": "choice", "options": ["kids", "easy", "hard", "expert"], "usual": "easy"}, "count": {"kind": "choice", "options": [3, 5, 10], "usual": 5}, "chance": {"kind": "text", "most": 4000, "usual": ""}, "given": {"kind": "text", "most": 4000, "usual": ""}, "shown": {"kind": "list", "item": {"kind": "text", "most": 4000, "usual": ""}, "usual": []}}};

export const RESULTS_LAYOUT: Layout = {"kind": "object", "members": {"day": {"kind": "text", "pattern": "([0-9]{4}-[0-9]{2}-[0-9]{2})?", "usual": ""}, "codes": {"kind": "list", "item": {"kind": "text"}, "usual": []}}};

export const MOST_SHOWN: number = 30;
