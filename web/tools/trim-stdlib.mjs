// Starts stock Pyodide as the worker would, then lets trim_stdlib.py keep what was needed.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [trimmer = "", quickStart = "", micropip = "", wheel = "", needs = "", output = ""] =
  process.argv.slice(2);

// micropip's one request, for our wheel, is answered from the disk.
globalThis.fetch = async () => new Response(readFileSync(wheel));

// A fixed seed makes the bytecode reproducible. Without column numbers it is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython("import gc; gc.disable()"); // The run is short, and collecting only slows it.
const micropipBytes = new Uint8Array(readFileSync(micropip));
pyodide.FS.writeFile("/tmp/micropip.whl", micropipBytes);
pyodide.unpackArchive(micropipBytes, "zip", { extractDir: "/tmp/site" });
pyodide.runPython("import sys; sys.path.append('/tmp/site')");

const address = `http://localhost/${basename(wheel)}`;
await pyodide.pyimport("micropip").install.callKwargs(address, { deps: false });

pyodide.runPython(readFileSync(trimmer, "utf8"));
pyodide.globals.get("trim")(
  needs,
  "/tmp/micropip.whl",
  readFileSync(quickStart, "utf8"),
  "/tmp/stdlib.zip",
);
// One gzip stream over a stored zip is smaller than a zip that compresses file by file.
writeFileSync(output, gzipSync(pyodide.FS.readFile("/tmp/stdlib.zip"), { level: 9 }));
