// The entry point of embed.html: shows the figure that the address names.

import "perfect-play/embed.js";

function showFigure() {
  document.querySelector("perfect-play")?.setAttribute("figure", location.hash.slice(1));
}

showFigure();
addEventListener("hashchange", showFigure);
