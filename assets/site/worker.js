// Runs the program. Its first message is the compiled module, and each after that is a request.
// `src/site/exports.rs` is the other end.

/** @typedef {{memory: WebAssembly.Memory, reserve: (length: number) => number, answer: () => void}} Program */

/** @type {Program} */
let program;

/** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} Addresses come as signed numbers. */
const memory = (start, length) => new Uint8Array(program.memory.buffer, start >>> 0, length);

/** @type {(json: number, jsonLength: number, start: number, length: number) => void} */
function send(json, jsonLength, start, length) {
  const reply = JSON.parse(new TextDecoder().decode(memory(json, jsonLength)));
  const bytes = memory(start, length).slice();
  postMessage({ reply, bytes }, [bytes.buffer]);
}

/**
 * The readers of Office files import a clock and random numbers, which only writing one would use.
 * @param {WebAssembly.Module} compiled
 */
function importsOf(compiled) {
  /** @type {WebAssembly.Imports} */
  const imports = { host: { send } };
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] ??= () => { throw new Error(`the maker has no ${name}`); };
  }
  return imports;
}

/** @param {MessageEvent<WebAssembly.Module | ArrayBuffer[]>} message */
onmessage = ({ data }) => {
  if (!Array.isArray(data)) {
    program = /** @type {Program} */ (new WebAssembly.Instance(data, importsOf(data)).exports);
    return;
  }
  for (const part of data) memory(program.reserve(part.byteLength), part.byteLength).set(new Uint8Array(part));
  program.answer();
};
