// Unpacks the wasm, which travels as LZMA: a sixth smaller than gzip, on any static host.
// Browsers have no decoder for it, and a library's would cost a third of the gain.

/** The settings that xtask packs with: four bits of context for a literal, none for position. */
const SETTINGS = 4;
const HEADER_BYTES = 13;
/** Where each group of adaptive probabilities starts. */
const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_THIRD, IS_FOURTH, IS_LONG] = [0, 12, 24, 36, 48, 60];
const [SLOTS, NEAR_BITS, LOW_BITS, LENGTHS, REPEAT_LENGTHS, LITERALS] = [72, 328, 444, 460, 736, 1012];
const EVEN = -2;
/** States below this one follow a literal. */
const AFTER_MATCH = 7;

/**
 * @param {Promise<Response | BufferSource>} file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpack(file) {
  const source = await file;
  const packed = await (source instanceof Response ? source : new Response(source)).arrayBuffer();
  const header = new DataView(packed);
  if (packed.byteLength < HEADER_BYTES + 5 || header.getUint8(0) !== SETTINGS) throw damaged();
  const out = new Uint8Array(header.getUint32(5, true));
  decode(new RangeDecoder(new Uint8Array(packed)), out);
  return out;
}

const damaged = () => new Error("The download of Perfect Play is damaged. Reload the page.");

/** @param {RangeDecoder} bits @param {Uint8Array} out */
function decode(bits, out) {
  /** The last four distances, newest first. */
  const recent = [1, 1, 1, 1];
  for (let at = 0, state = 0; at < out.length; ) {
    const afterMatch = state >= AFTER_MATCH;
    if (!bits.bit(IS_MATCH + state)) {
      const model = LITERALS + 0x300 * (at && out[at - 1] >> (8 - SETTINGS));
      out[at] = afterMatch ? bits.byteUnlike(model, out[at - recent[0]]) : bits.tree(model, 8);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!bits.bit(IS_REPEAT + state)) {
      length = bits.length(LENGTHS);
      recent.pop();
      recent.unshift(bits.distance(length));
      state = afterMatch ? 10 : 7;
    } else {
      const age = bits.bit(IS_OLDER + state) && 1 + (bits.bit(IS_THIRD + state) && 1 + bits.bit(IS_FOURTH + state));
      if (age) recent.unshift(recent.splice(age, 1)[0]);
      if (age || bits.bit(IS_LONG + state)) length = bits.length(REPEAT_LENGTHS);
      state = afterMatch ? 11 : length > 1 ? 8 : 9;
    }
    for (const back = recent[0], end = at + length; at < end; at++) out[at] = out[at - back];
  }
}

class RangeDecoder {
  #odds = new Uint16Array(LITERALS + (0x300 << SETTINGS)).fill(1024);
  /** The range and the code. As plain fields, 32-bit numbers would be boxed. */
  #state = new Int32Array(2);
  #at = HEADER_BYTES + 5;
  #input;

  /** @param {Uint8Array} input */
  constructor(input) {
    this.#input = input;
    this.#state.set([-1, new DataView(input.buffer).getUint32(HEADER_BYTES + 1)]);
  }

  /** @param {number} model */
  bit(model) {
    return this.tree(model - 1, 1);
  }

  /**
   * `count` bits, highest first. Under the model `EVEN` each is as likely 0 as 1.
   * @param {number} model @param {number} count
   */
  tree(model, count) {
    const allOdds = this.#odds;
    let range = this.#state[0];
    let code = this.#state[1];
    let node = 1;
    while (!(node >> count)) {
      if (!(range >>> 24)) {
        if (this.#at >= this.#input.length) throw damaged();
        range <<= 8;
        code = (code << 8) | this.#input[this.#at++];
      }
      const odds = model === EVEN ? 0 : allOdds[model + node];
      const bound = odds ? Math.imul(range >>> 11, odds) : range >>> 1;
      // All ones or all zeros, by an unsigned comparison that stays within 32 bits.
      const one = (code ^ -0x80000000) >= (bound ^ -0x80000000) ? -1 : 0;
      range = odds ? bound ^ ((bound ^ ((range - bound) | 0)) & one) : bound;
      code = (code - (bound & one)) | 0;
      if (odds) allOdds[model + node] = odds + (((2048 - odds) >> 5) & ~one) - ((odds >> 5) & one);
      node = 2 * node - one;
    }
    this.#state[0] = range;
    this.#state[1] = code;
    return node - (1 << count);
  }

  /** `count` bits, lowest first. @param {number} model @param {number} count */
  reversed(model, count) {
    const bits = this.tree(model, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = 2 * value + ((bits >> place) & 1);
    return value;
  }

  /** The byte that ended a match, given the one that would have continued it. @param {number} model @param {number} other */
  byteUnlike(model, other) {
    let node = 1;
    for (let place = 7, alike = true; place >= 0; place--) {
      const expected = (other >> place) & 1;
      const bit = this.bit(model + node + (alike ? 0x100 * (1 + expected) : 0));
      alike &&= bit === expected;
      node = 2 * node + bit;
    }
    return node - 0x100;
  }

  /** @param {number} model */
  length(model) {
    if (!this.bit(model)) return 2 + this.tree(model + 2, 3);
    return this.bit(model + 1) ? 18 + this.tree(model + 18, 8) : 10 + this.tree(model + 10, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < 14) return 1 + base + this.reversed(NEAR_BITS + base - slot, count);
    return 1 + base + 16 * this.tree(EVEN, count - 4) + this.reversed(LOW_BITS, 4);
  }
}
