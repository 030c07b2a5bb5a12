// Runs a Python file under Pyodide, and writes the JSON of its last expression to a file.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, wheel, project, sourceFile, resultFile] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: runtime });
pyodide.unpackArchive(new Uint8Array(readFileSync(`${runtime}/${wheel}`)), "zip", {
  extractDir: "/packages",
});
pyodide.mountNodeFS("/project", project);
const encode = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/packages", "/project/src", "/project"]
import msgspec
lambda result: msgspec.json.encode(result).decode()
`);
try {
  writeFileSync(resultFile, encode(await pyodide.runPythonAsync(readFileSync(sourceFile, "utf8"))));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
// Tasks that the Python left running would keep Node alive.
process.exit(0);
