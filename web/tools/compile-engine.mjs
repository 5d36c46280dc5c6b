// Compiles what the engine imports at its start, with Pyodide's own Python, into the archive that
// python.ts reads. The browser compiles the rest when it is first needed.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [wheel = "", output = ""] = process.argv.slice(2);

// A fixed seed makes the bytecode reproducible. Without column numbers it is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython("import gc; gc.disable()"); // The run is short, and collecting only slows it.
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir });

/** @type {string[]} */
const paths = pyodide
  .runPython(`
    import sys
    from importlib.util import cache_from_source
    from py_compile import PycInvalidationMode, compile

    import ubongo.bridge.entry

    started = [module for name, module in sys.modules.items() if name.startswith("ubongo")]
    [
        compile(
            source,
            cache_from_source(source),
            doraise=True,
            optimize=2,  # without docstrings
            invalidation_mode=PycInvalidationMode.CHECKED_HASH,
        )
        for source in sorted(module.__file__ for module in started)
    ]
  `)
  .toJs();

const files = new Map(paths.map((path) => [path, pyodide.FS.readFile(path)]));
const sizes = Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.length]));
const archive = Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...files.values()]);
writeFileSync(output, gzipSync(archive, { level: 9 }));
