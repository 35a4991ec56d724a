// Starts Pyodide, with the package in it, from the engine's files.

/**
 * @param {import("./download.js").Parts} parts
 * @returns {Promise<{ runPython(code: string): any }>}
 */
export async function startPython({ loader, glue, runtime, archives, info }) {
  const [wasm, standardLibrary, ...ours] = await Promise.all([runtime, ...archives].map(unzipped));
  if (!WebAssembly.validate(wasm)) throw new Error("This browser lacks WebAssembly features.");
  // Pyodide fetches these two by name. The page has them already, and hosts may mislabel them.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(standardLibrary);
  const [{ loadPyodide }] = await Promise.all([import(loader), import(glue)]);
  const python = await loadPyodide({ indexURL: "/", lockFileContents: { info, packages: {} } });
  for (const archive of ours) python.unpackArchive(archive, "zip");
  return python;
}

/** @param {Blob} part */
function unzipped(part) {
  return new Response(part.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
