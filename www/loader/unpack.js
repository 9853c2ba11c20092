// Unpacks the wasm, which travels as LZMA: a sixth smaller than gzip, on any static host.
// The file is three lengths, a small wasm that decodes (crates/unpack), and its stream.

const HEADER_BYTES = 12;
const PAGE_BYTES = 65536;

/** @typedef {{ memory: WebAssembly.Memory, unpack(at: number, stream: number, out: number): number }} Unpacker */

/**
 * @param {Promise<Response | BufferSource>} file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpack(file) {
  const source = await file;
  const packed = await (source instanceof Response ? source : new Response(source)).arrayBuffer();
  if (packed.byteLength < HEADER_BYTES) throw damaged();
  const [codeBytes, streamBytes, outBytes] = [0, 4, 8].map((at) => new DataView(packed).getUint32(at, true));
  if (packed.byteLength !== HEADER_BYTES + codeBytes + streamBytes) throw damaged();

  const { instance } = await WebAssembly.instantiate(new Uint8Array(packed, HEADER_BYTES, codeBytes));
  const { memory, unpack } = /** @type {Unpacker} */ (instance.exports);
  const at = PAGE_BYTES * memory.grow(Math.ceil((streamBytes + outBytes) / PAGE_BYTES));
  new Uint8Array(memory.buffer).set(new Uint8Array(packed, HEADER_BYTES + codeBytes), at);
  if (!unpack(at, streamBytes, outBytes)) throw damaged();
  return new Uint8Array(memory.buffer, at + streamBytes, outBytes);
}

const damaged = () => new Error("The download of Perfect Play is damaged. Reload the page.");
