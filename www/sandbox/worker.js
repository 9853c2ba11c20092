// Runs a student's code, in the worker that frame.js starts. It follows that code in one script,
// so that the browser's line numbers are the student's.

/* global student, STUDENT_LINES -- sandbox.rs writes them in front of this script. */

/** @typedef {{ kind: string, text?: string, line?: number }} Fault */
/** @typedef {{ s: number | null, e: number | null }} Read */
/** @typedef {{ value?: number, reads: Read[] }} Cell */

const MOST_DEPTH = 200;
const MOST_READS = 12;
const MOST_LOG_LINES = 40;
const LONGEST_TEXT = 200;

const reply = postMessage.bind(self);
// A flood of messages could stall the page.
for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) Reflect.deleteProperty(owner, "postMessage");

let linesPrinted = 0;
/**
 * Sends each line at once, since the code may never come back.
 * @param {unknown[]} values
 */
function print(...values) {
  if (++linesPrinted > MOST_LOG_LINES) return;
  const line = values.map((value) => (typeof value === "string" ? value : written(value))).join(" ");
  reply(line.slice(0, LONGEST_TEXT));
}
Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print });

/** A fault that we find, and that is thrown through the student's code. */
class Refusal extends Error {
  /** @param {string} kind */
  constructor(kind, text = "") {
    super(text);
    this.kind = kind;
  }
}

/** @param {unknown} value */
function written(value) {
  if (typeof value === "bigint") return `${value}n`;
  try {
    return typeof value === "number" ? String(value) : String(JSON.stringify(value));
  } catch {
    return String(value);
  }
}

/** @param {unknown} error @returns {Fault} */
function faultOf(error) {
  if (!(error instanceof Error)) return { kind: "thrown", text: written(error).slice(0, LONGEST_TEXT) };
  const lines = [...String(error.stack).matchAll(/:(\d+):\d+\)?$/gm)].map((frame) => Number(frame[1]));
  const line = lines.find((line) => line <= STUDENT_LINES);
  if (error instanceof Refusal) return { kind: error.kind, text: error.message.slice(0, LONGEST_TEXT), line };
  const isDeep = /call stack size|too much recursion/.test(error.message);
  return { kind: isDeep ? "deep" : "thrown", text: String(error).slice(0, LONGEST_TEXT), line };
}

/**
 * Runs the code afresh, and gives its function. Its calls of that function go to `instead`.
 * @param {number[]} v
 * @param {(s: number, e: number) => unknown} [instead]
 */
function load(v, instead) {
  const { own, replace } = student(v);
  if (typeof own !== "function") throw new Refusal("missing");
  try {
    if (instead) replace(instead);
  } catch {
    // A constant cannot be replaced.
    throw new Refusal("missing");
  }
  return own;
}

/**
 * Fills the table from short runs to long ones, up to the first fault.
 * @param {number[]} row
 */
function fill(row) {
  /** @type {Cell[]} */
  const cells = [];
  /** @type {Map<string, unknown>} */
  const known = new Map();
  const whole = (/** @type {number} */ place) => (Number.isSafeInteger(place) ? place : null);
  /** @type {Read[]} */
  let reads = [];
  let depth = 0;
  try {
    /** @type {Function} */
    const own = load([...row], (s, e) => {
      const read = { s: whole(s), e: whole(e) };
      const isNew = !reads.some((other) => other.s === read.s && other.e === read.e);
      if (depth === 0 && isNew && reads.length < MOST_READS) reads.push(read);
      if (known.has(`${s},${e}`)) return known.get(`${s},${e}`);
      if (++depth > MOST_DEPTH) throw new Refusal("deep");
      try {
        return own(s, e);
      } finally {
        depth--;
      }
    });
    for (let length = 1; length <= row.length; length++) {
      for (let s = 0, e = length - 1; e < row.length; s++, e++) {
        /** @type {Cell} */
        const cell = { reads: (reads = []) };
        cells.push(cell);
        const value = own(s, e);
        if (!Number.isSafeInteger(value)) throw new Refusal("type", written(value));
        known.set(`${s},${e}`, (cell.value = value));
      }
    }
    return { cells };
  } catch (error) {
    return { cells, fault: faultOf(error) };
  }
}

/** @param {number[]} piles */
function move(piles) {
  try {
    const played = load([])(piles);
    const isMove = Array.isArray(played) && played.length === 2 && [...played].every(Number.isSafeInteger);
    if (!isMove) throw new Refusal("type", written(played));
    return { played: [...played] };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

addEventListener("message", ({ data }) => {
  linesPrinted = 0;
  reply(data.rows ? { tables: data.rows.map(fill) } : move(data.piles));
});
reply({});
