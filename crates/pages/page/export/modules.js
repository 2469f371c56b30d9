// The WebAssembly modules in this file. Each turns bytes into bytes; see the crate in wasm/.

/** @typedef {{memory: WebAssembly.Memory, reserve: (length: number) => number, respond: () => number, address: () => number}} Exports */

/** The text that the file holds under `id`. @param {string} id */
export const held = (id) => document.getElementById(id)?.textContent ?? '';

/** @param {string} id */
function heldBytes(id) {
  const text = atob(held(id));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {BufferSource} code */
export async function load(code) {
  const { instance } = await WebAssembly.instantiate(code);
  const { memory, reserve, respond, address } = /** @type {Exports} */ (instance.exports);
  return (/** @type {Uint8Array} */ request) => {
    // A call may grow the memory, which voids any view of it.
    const start = reserve(request.length);
    new Uint8Array(memory.buffer, start).set(request);
    const length = respond();
    return new Uint8Array(memory.buffer, address(), length).slice();
  };
}

/** @param {string} id */
export const unpack = async (id) => (await load(heldBytes('unpacker')))(heldBytes(id));
