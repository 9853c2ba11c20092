// The script time of a step, a seek and a zoom, beside the 16 ms of a frame. It is read from the
// browser's trace, since Yew renders after the handler that a timer in the page could wrap.

import { browser, finish, median, ms, ratio, row, sites, visit } from "./support/visit.js";

const ACTIONS = 30;
const FRAME_MS = 16;
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
const SCRIPT_EVENTS = ["EventDispatch", "FireAnimationFrame", "FunctionCall", "RunMicrotasks", "TimerFire"];

/** In the page. @param {{ action: string, count: number }} plan */
async function perform({ action, count }) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
  const map = document.querySelector("[role=application]");
  const box = map?.getBoundingClientRect();
  for (let index = 0; index < count; index++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    console.timeStamp("action");
    if (action === "step") {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    } else if (action === "seek") {
      // Every third seek is into the perfect game, which is a sliver of a large table's steps.
      const last = Number(slider.max);
      slider.valueAsNumber = index % 3 ? Math.round(last * ((index * 0.618) % 1)) : last - index;
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    } else if (box) {
      const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height * 0.6 };
      const deltaY = index < count / 2 ? -150 : 150;
      document.querySelector("[role=application]")?.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY, bubbles: true }));
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 150));
}

/** @typedef {{ name: string, ts: number, dur: number, tts: number, tdur?: number, tid: number, args: { data?: { message?: string } } }} TraceEvent */

/**
 * The thread's CPU time in script events, counting nested ones once. By the clock on the wall, the
 * browser's other threads would count too, wherever cores are few.
 * @param {TraceEvent[]} events
 */
function scriptMs(events) {
  let [covered, end] = [0, 0];
  for (const { tts, tdur = 0 } of events.filter((event) => event.tdur && SCRIPT_EVENTS.includes(event.name))) {
    covered += Math.max(0, tts + tdur - Math.max(tts, end));
    end = Math.max(end, tts + tdur);
  }
  return covered / 1000;
}

/** @param {string} mark */
const isMark = (mark) => (/** @type {TraceEvent} */ event) => event.args.data?.message === mark;

/** Ends the trace. Gives the events of each task on the thread that set `mark`. @param {string} mark */
async function tracedTasks(mark) {
  /** @type {TraceEvent[]} */
  const trace = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const thread = trace.find(isMark(mark))?.tid;
  const events = trace.filter((event) => event.tid === thread).sort((a, b) => a.ts - b.ts);
  const tasks = events.filter((event) => event.name === "RunTask");
  return tasks.map((task) => events.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur));
}

/** The script time of each action, and of each frame of motion. @param {TraceEvent[][]} tasks */
function readActions(tasks) {
  const [actions, frames] = /** @type {number[][]} */ ([[], []]);
  /** @type {number[]} */
  let latest = [];
  for (const inside of tasks) {
    if (inside.some(isMark("action"))) (latest = actions).push(0);
    else if (inside.some((event) => event.name === "FireAnimationFrame")) (latest = frames).push(0);
    // A busy Yew finishes a render in a later task, which counts towards what began it.
    if (latest.length > 0) latest[latest.length - 1] += scriptMs(inside);
  }
  if (actions.length !== ACTIONS) throw new Error(`The trace has ${actions.length} of ${ACTIONS} actions.`);
  return { actions, frames };
}

/** @param {import("@playwright/test").Page} page @param {string} action */
async function measure(page, action) {
  if (action === "zoom" && !(await page.locator("[role=application]").count())) return undefined;
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate(perform, { action, count: ACTIONS });
  return readActions(await tracedTasks("action"));
}

/** @param {number[]} times */
function summary(times) {
  const late = times.filter((time) => time >= FRAME_MS).length;
  return `median ${ms(median(times))}, worst ${ms(Math.max(...times))}, ${late} of ${times.length} over ${FRAME_MS} ms`;
}

console.log("CPU time in script, from a page's first action on");
for (const coins of [8, 40, 5000]) {
  const figure = `coins?row=${row(coins)}`;
  for (const action of ["step", "seek", "zoom"]) {
    for (const step of [0, Math.floor((coins * coins) / 8)]) {
      const bySite = [];
      for (const site of sites) bySite.push(await visit(`${figure}&step=${step}`, (page) => measure(page, action), { site }));
      const [found] = bySite;
      const medians = bySite.map((times) => median(times?.actions ?? []));
      if (found) console.log(`  ${coins} coins, ${action} from step ${step}: ${summary(found.actions)}`);
      if (found && medians[1]) console.log(`    its median: ${ms(medians[0])}${ratio(medians)}`);
      if (found?.frames.length) console.log(`    a frame of its motion: ${summary(found.frames)}`);
    }
  }
}
await finish();
