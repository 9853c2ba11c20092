// The entry point of embed.html: shows the figure that the address names, with its query's options.

import "perfect-play/embed.js";

const COLORS = [1, 2, 3, 4, 5, 6].map((number) => `player-${number}`).concat("background", "ink", "accent");
const VARIABLES = [...COLORS, "font", "height"];
const EVENTS = ["step", "move", "edge", "open", "change", "result", "reveal", "answer", "height"];
const { observedAttributes } = /** @type {any} */ (customElements.get("perfect-play"));

const figure = /** @type {HTMLElement & { next(): void, previous(): void }} */ (document.querySelector("perfect-play"));
const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
const { style } = document.documentElement;

function showFigure() {
  const named = location.hash.slice(1) || query.get("figure");
  figure.setAttribute("figure", named ?? "");
}

/** A frame that is given the focus hands it on, so that keys reach the figure. */
function passFocusOn() {
  if (document.hasFocus() && document.activeElement === document.body) figure.focus({ preventScroll: true });
}

for (const [name, value] of query) {
  if (observedAttributes.includes(name)) figure.setAttribute(name, value);
  // In an address a `#` would start the figure, so a colour may go without one.
  const isBareHex = COLORS.includes(name) && CSS.supports("color", `#${value}`);
  if (VARIABLES.includes(name)) style.setProperty(`--perfect-play-${name}`, isBareHex ? `#${value}` : value);
}
// A frame cannot see its host's colours, so it is light unless told otherwise.
const theme = query.get("theme")?.toLowerCase();
style.colorScheme = theme === "auto" ? "light dark" : theme === "dark" ? "dark" : "";
document.documentElement.lang = query.get("lang") ?? "en";
figure.firstElementChild?.replaceChildren("{{site-embed-loading}}");
showFigure();
passFocusOn();

addEventListener("hashchange", showFigure);
addEventListener("focus", passFocusOn);
// A frame that had the focus before it loaded is never told so, and learns it from its first key.
addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const isOnward = ["PageDown", "ArrowRight"].includes(event.key);
  if (!isOnward && !["PageUp", "ArrowLeft"].includes(event.key)) return;
  event.preventDefault();
  figure.focus({ preventScroll: true });
  if (isOnward) figure.next();
  else figure.previous();
});
// A clicker's third button blanks the screen, which only the slides around the frame can do.
addEventListener("keydown", (event) => {
  const isTyped = /** @type {Element} */ (event.composedPath()[0]).matches("input[type=text], select");
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (["b", "B", "."].includes(event.key) && !isTyped && !isModified) parent.postMessage({ type: "perfect-play:blank" }, "*");
});
for (const type of EVENTS.map((name) => `perfect-play:${name}`)) {
  addEventListener(type, (event) => parent.postMessage({ type, .../** @type {CustomEvent} */ (event).detail }, "*"));
}
addEventListener("unhandledrejection", () => {
  figure.firstElementChild?.replaceChildren("{{site-frame-not-downloaded}}");
});
