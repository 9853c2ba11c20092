// Words that drive a figure. A button with `data-step` or `data-show` acts on its section's figure.

/** @param {HTMLElement} article */
export function followCues(article) {
  const cues = /** @type {NodeListOf<HTMLButtonElement>} */ (
    article.querySelectorAll("button[data-step], button[data-show]")
  );
  for (const cue of cues) {
    const figure = /** @type {import("perfect-play/tools/present/screen.js").Figure} */ (
      cue.closest("section")?.querySelector("perfect-play")
    );
    const { step, show = figure.getAttribute("figure") ?? "" } = cue.dataset;
    cue.addEventListener("click", () => {
      // The reader may have played on, so a figure starts afresh even if it is the same.
      if (!step) figure.removeAttribute("figure");
      figure.setAttribute("figure", show);
      if (step) figure.seek(Number(step));
      const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      figure.scrollIntoView({ block: "nearest", behavior: calm ? "instant" : "smooth" });
    });
  }
}
