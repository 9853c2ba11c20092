// The GIF89a format. The wasm chooses each frame's area and colours, as it does for the command;
// packing them here keeps an encoder out of the page's first download.

const MOST_CODES = 4096;
const BLOCK = 255;

export const GIF_END = Uint8Array.of(0x3b);

/**
 * The header of an animation that repeats for ever.
 * @param {number} width
 * @param {number} height
 */
export function gifStart(width, height) {
  const screen = [...word(width), ...word(height), 0x70, 0, 0];
  const repeat = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, ...word(0), 0];
  return Uint8Array.from([...ascii("GIF89a"), ...screen, ...repeat]);
}

/**
 * A frame that is drawn over the one before. Index 0 is transparent.
 * @param {ReturnType<import("perfect-play/wasm.js").Exporter["patch"]>} patch
 * @param {number} delay In hundredths of a second.
 */
export function gifFrame([left, top, width, height, palette, pixels], delay) {
  const depth = Math.log2(palette.length / 3);
  const keptAndTransparent = 0b101;
  const control = [0x21, 0xf9, 4, keptAndTransparent, ...word(delay), 0, 0];
  const descriptor = [0x2c, ...[left, top, width, height].flatMap(word), 0x80 | (depth - 1)];
  const bytes = [...control, ...descriptor, ...palette, depth];
  const packed = compress(pixels, depth);
  for (let at = 0; at < packed.length; at += BLOCK) {
    const block = packed.slice(at, at + BLOCK);
    bytes.push(block.length, ...block);
  }
  bytes.push(0);
  return Uint8Array.from(bytes);
}

/**
 * LZW, in codes of growing width, lowest bit first.
 * @param {Uint8Array} pixels
 * @param {number} depth Bits in a pixel.
 */
function compress(pixels, depth) {
  const [clear, end] = [1 << depth, (1 << depth) + 1];
  /** The code of each known run of pixels, by the code of all but its last pixel, and that pixel. */
  const codes = new Uint16Array(MOST_CODES << depth);
  /** @type {number[]} */
  const bytes = [];
  let [newest, bits, bitCount] = [end, 0, 0];

  /** @param {number} code */
  function write(code) {
    bits |= code << bitCount;
    bitCount += 32 - Math.clz32(newest);
    for (; bitCount >= 8; bitCount -= 8, bits >>= 8) bytes.push(bits & 0xff);
  }

  write(clear);
  let run = pixels[0];
  for (const pixel of pixels.subarray(1)) {
    const longer = (run << depth) | pixel;
    if (codes[longer]) {
      run = codes[longer];
      continue;
    }
    write(run);
    if (newest + 1 < MOST_CODES) {
      codes[longer] = ++newest;
    } else {
      write(clear);
      codes.fill(0);
      newest = end;
    }
    run = pixel;
  }
  write(run);
  // A reader makes room for one more code before it meets the end.
  newest = Math.min(newest + 1, MOST_CODES - 1);
  write(end);
  if (bitCount > 0) bytes.push(bits);
  return bytes;
}

/** @param {number} value */
function word(value) {
  return [value & 0xff, value >> 8];
}

/** @param {string} text */
function ascii(text) {
  return new TextEncoder().encode(text);
}
