// Inlined after the front door's picture, which stands in for the game until the wasm arrives.

{
  const door = /** @type {HTMLElement} */ (document.getElementById("early-door"));

  const language = document.documentElement.lang;
  const isAtDoor = () => ["", "#/"].includes(location.hash);
  let isInLanguage = language.startsWith("en");

  const followAddress = () => {
    door.hidden = !(isAtDoor() && isInLanguage);
    document.getElementById("loading")?.toggleAttribute("hidden", !door.hidden);
  };

  /** The page starts from the address, so a move that is put there is played. @param {Event} event */
  const play = ({ target }) => {
    if (!(target instanceof SVGElement && target.dataset.move)) return;
    history.replaceState(null, "", `#/?moves=${target.dataset.move}`);
    door.querySelector(".picked")?.classList.remove("picked");
    target.classList.add("picked");
  };

  /** The page holds the English picture, and each other language has a file. */
  const translate = async () => {
    const response = await fetch(`${language}/door.html`);
    if (!response.ok) return;
    door.innerHTML = await response.text();
    isInLanguage = true;
    followAddress();
  };

  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    theme = localStorage.getItem("perfect-play:theme") ?? theme;
  } catch {
    // Storage is denied, so the system's theme holds.
  }
  document.documentElement.className = theme;

  followAddress();
  // Without it, the page shows once the wasm has come.
  if (isAtDoor() && !isInLanguage) translate().catch(() => {});
  addEventListener("hashchange", followAddress);
  door.addEventListener("click", play);
  door.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && play(event));
}
