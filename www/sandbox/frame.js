// Runs in a sandboxed frame, whose origin is nobody's and whose policy allows no request. A worker
// inherits both. This starts one from the page's first message, and relays the rest.
// crates/tools/src/write/sandbox.rs is the other side.

/** @type {Worker | undefined} */
let worker;

/** @param {unknown} reply */
const answer = (reply) => parent.postMessage(reply, "*");

/** @param {string} script */
function start(script) {
  worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A worker that was not allowed to start has no message.
    answer({ fault: event.message ? { kind: "thrown", text: event.message, line: event.lineno } : { kind: "forbidden" } });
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
