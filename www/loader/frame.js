// The entry point of embed.html: shows the figure that the address names, with its query's options.

import "perfect-play/embed.js";

const OPTIONS = ["theme", "controls", "autoplay", "loop", "steps", "spoiler", "predict", "proof", "present"];

const figure = /** @type {HTMLElement} */ (document.querySelector("perfect-play"));
const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));

function showFigure() {
  figure.setAttribute("figure", location.hash.slice(1));
  fitControls();
}

/** Unless the address chooses them, the controls give way where they would crowd the picture. */
async function fitControls() {
  if (query.has("controls")) return;
  await customElements.whenDefined("perfect-play");
  figure.removeAttribute("controls");
  await new Promise(requestAnimationFrame);
  const picture = figure.shadowRoot?.querySelector(".frame");
  if (picture && picture.clientHeight < (innerWidth < 640 ? 380 : 300)) figure.setAttribute("controls", "minimal");
}

/** A frame that is given the focus hands it on, so that keys reach the figure. */
function passFocusOn() {
  if (document.hasFocus() && document.activeElement === document.body) figure.focus({ preventScroll: true });
}

for (const [name, value] of query) if (OPTIONS.includes(name)) figure.setAttribute(name, value);
// A frame cannot see its host's colours, so it is light unless told otherwise.
const theme = query.get("theme")?.toLowerCase();
document.documentElement.style.colorScheme = theme === "auto" ? "light dark" : theme === "dark" ? "dark" : "";
showFigure();

addEventListener("hashchange", showFigure);
addEventListener("resize", fitControls);
addEventListener("perfect-play:open", fitControls);
addEventListener("focus", passFocusOn);
customElements.whenDefined("perfect-play").then(passFocusOn);
addEventListener("perfect-play:edge", (event) => {
  const { direction } = /** @type {CustomEvent} */ (event).detail;
  parent.postMessage({ type: "perfect-play:edge", direction }, "*");
});
addEventListener("unhandledrejection", () => {
  figure.firstElementChild?.replaceChildren("This figure could not be loaded. Check the connection, then reload.");
});
