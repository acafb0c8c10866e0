// node pyodide.mjs FOLDER PACKAGES SCRIPT: runs SCRIPT in the Pyodide of FOLDER, with PACKAGES on its import path.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, packages, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/node_modules/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/packages:/dependencies", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/packages", packages);
pyodide.mountNodeFS("/dependencies", `${folder}/site`);
await pyodide.runPythonAsync("import importlib; importlib.invalidate_caches()");
await pyodide.runPythonAsync(readFileSync(script, "utf8"));
