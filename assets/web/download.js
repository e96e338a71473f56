import { t } from "./language.js";

/**
 * Downloads and compiles the game.
 * @param {URL} address
 * @param {(bytes: number) => void} onProgress Given the uncompressed bytes so far.
 * @returns {Promise<WebAssembly.Module>}
 */
export function downloadWasm(address, onProgress) {
  // The second try goes past the browser's cache, which may be holding on to the failure.
  return fetch(address)
    .then((response) => compile(response, onProgress))
    .catch(async () => compile(await fetch(address, { cache: "reload" }), onProgress));
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function compile(response, onProgress) {
  if (!response.ok) throw new Error(t("page-server-answered", String(response.status)));
  // Counting a copy leaves the response itself to the compiler, so the browser may cache its work.
  const counted = countBytes(response.clone(), onProgress);
  // Compiling during the download is allowed only if the host knows what a .wasm file is.
  const compiled =
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const [, wasm] = await Promise.all([counted, compiled]);
  return wasm;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function countBytes(response, onProgress) {
  const reader = response.body?.getReader();
  let bytes = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    bytes += value.length;
    onProgress(bytes);
  }
}
