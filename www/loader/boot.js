// Inlined in the page's head, so that it can still speak when no other script arrives.

/** The smallest module that names a SIMD type. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const isOfflineFile = Boolean(document.getElementById("saved-fragment"));
const role = isOfflineFile || /^#\/(deck|class|write)\b/.test(location.hash) ? "tools" : "page";

/** English first. */
const LANGUAGES = "{{languages}}".split(" ");

/** The language of a tag such as `pt-BR`, if the site has it. @param {string | null | undefined} tag */
const known = (tag) => (tag === "en-XA" ? tag : LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]));
/** @param {string} part Of an address. */
const namedIn = (part) => known(/[?&;]lang=([\w-]+)/.exec(part)?.[1]);

function chosenEarlier() {
  try {
    return known(localStorage.getItem("perfect-play:language"));
  } catch {
    // A sandbox has no storage.
  }
}

/** Gives the document its language, which the wasm then reads. */
function pickLanguage() {
  const [inQuery, inFragment] = [location.search, location.hash].map(namedIn);
  // The page rewrites its fragment, so the language moves to the query.
  if (inFragment && !inQuery) history.replaceState(null, "", `?lang=${inFragment}${location.hash}`);
  const savedIn = known(JSON.parse(document.getElementById("saved-language")?.textContent ?? "null"));
  const language = inQuery ?? inFragment ?? savedIn ?? chosenEarlier() ?? navigator.languages.map(known).find(Boolean) ?? "en";
  document.documentElement.lang = language;
  addEventListener("hashchange", () => {
    const named = namedIn(location.hash);
    if (named && named !== language) location.replace(`?lang=${named}${location.hash}`);
  });
  return language;
}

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
  document.getElementById("loading")?.replaceChildren("{{site-loading}}");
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

for (const part of [pickLanguage(), role]) {
  const preloads = document.getElementById(`preload-${part}`);
  if (preloads instanceof HTMLTemplateElement) document.head.append(preloads.content);
}
addEventListener("DOMContentLoaded", start);
addEventListener("perfect-play:crash", () => showFailure("{{site-fault}}"));
