// Runs in a sandboxed frame, whose origin is nobody's and whose policy allows no request. A worker
// inherits both. This starts one from the page's first message, and relays the rest.
// crates/tools/src/write/sandbox.rs is the other side.

/** @type {Worker | undefined} */
let worker;

/** @param {unknown} reply */
const answer = (reply) => parent.postMessage(reply, "*");

/**
 * Firefox gives no message for an error of syntax, as if the worker had not been allowed to start.
 * Parsing the script, which is never called, tells the two apart.
 * @param {string} script
 */
function whyNotStarted(script) {
  try {
    new Function(script);
  } catch (error) {
    if (error instanceof SyntaxError) {
      // A function's head takes two lines.
      const line = "lineNumber" in error ? Number(error.lineNumber) - 2 : undefined;
      return { kind: "thrown", text: String(error), line };
    }
  }
  return { kind: "forbidden" };
}

/** @param {string} script */
function start(script) {
  worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = (event) => {
    event.preventDefault();
    answer({ fault: event.message ? { kind: "thrown", text: event.message, line: event.lineno } : whyNotStarted(script) });
  };
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  try {
    if (worker) worker.postMessage(data);
    else start(data);
  } catch {
    answer({ fault: { kind: "forbidden" } });
  }
});
addEventListener("pagehide", () => worker?.terminate());
answer({});
