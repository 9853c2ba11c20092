// Inlined in the page's head, so that it can still speak when no other script arrives.

/** The smallest module that names a SIMD type. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const isOfflineFile = Boolean(document.getElementById("saved-fragment"));
const role = isOfflineFile || /^#\/(deck|class|write)\b/.test(location.hash) ? "tools" : "page";

/** @param {string} message */
function showFailure(message) {
  const alert = document.createElement("p");
  alert.className = "boot";
  alert.setAttribute("role", "alert");
  alert.textContent = message;
  document.getElementById("app")?.replaceChildren(alert);
}

/** Why it is no use trying to start. */
function obstacle() {
  if (isOfflineFile && !document.getElementById("saved-end")) return "{{site-file-is-cut}}";
  if (typeof WebAssembly !== "object") return "{{site-needs-wasm}}";
  if (!WebAssembly.validate(SIMD_PROBE) || !HTMLScriptElement.supports?.("importmap")) return "{{site-old-browser}}";
}

async function start() {
  const reason = obstacle();
  if (reason) return showFailure(reason);
  try {
    await (await import("perfect-play/page.js")).start(role);
  } catch (error) {
    console.error(error);
    const isFault = isOfflineFile || error instanceof WebAssembly.RuntimeError;
    showFailure(isFault ? "{{site-fault-at-start}}" : "{{site-not-downloaded}}");
  }
}

const preloads = document.getElementById(`preload-${role}`);
if (preloads instanceof HTMLTemplateElement) document.head.append(preloads.content);
addEventListener("DOMContentLoaded", start);
addEventListener("perfect-play:crash", () => showFailure("{{site-fault}}"));
