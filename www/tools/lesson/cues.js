// Words that drive a figure. A span with `data-step` or `data-show` acts on its section's figure.

/** @typedef {import("perfect-play/tools/present/screen.js").Figure} Figure */

/** @type {WeakSet<Figure>} Figures in which the reader has made a move, or opened another. */
const strayed = new WeakSet();

/** @param {HTMLElement} article */
export function followCues(article) {
  for (const name of ["perfect-play:move", "perfect-play:open"]) {
    article.addEventListener(name, (event) => strayed.add(/** @type {Figure} */ (event.target)));
  }
  for (const cue of article.querySelectorAll("span")) {
    if (!cue.matches("[data-step], [data-show]")) continue;
    const figure = /** @type {Figure} */ (cue.closest("section")?.querySelector("perfect-play"));
    const { step, show = figure.getAttribute("figure") ?? "" } = cue.dataset;
    // A real button cannot wrap with its sentence.
    Object.assign(cue, { role: "button", tabIndex: 0, onclick: () => drive(figure, show, step) });
    cue.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      cue.click();
    };
  }
}

/** @type {(element: Figure, figure: string, step?: string) => void} */
function drive(element, figure, step) {
  // Setting the same figure again would change nothing.
  if (strayed.delete(element)) element.removeAttribute("figure");
  element.setAttribute("figure", figure);
  if (step) element.seek(Number(step));
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block: "nearest", behavior: calm ? "instant" : "smooth" });
}
