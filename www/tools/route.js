// Fills the page for an address such as `#/lesson/nim` or `#/deck`.

import { tool } from "perfect-play/host.js";
import { el, useStyles } from "perfect-play/tools/common/dom.js";

/** Each is a folder whose page.js shows the rest of the route. */
const SECTIONS = ["deck", "lesson"];

/**
 * @param {string} route
 * @param {HTMLElement} root
 */
export default async function show(route, root) {
  const [, first, ...rest] = route.split("/");
  const section = first.toLowerCase();
  const styles = useStyles("tools/route.css");
  try {
    if (!SECTIONS.includes(section)) throw new Error(`There is no page “${first.slice(0, 40)}”.`);
    const [page] = await Promise.all([tool(`${section}/page`), styles]).catch((cause) => {
      throw new Error("It could not be downloaded. Check the connection, then reload.", { cause });
    });
    await page.default(rest.join("/"), root);
  } catch (error) {
    root.replaceChildren(refusal(/** @type {Error} */ (error).message));
  }
  const heading = root.querySelector("h1");
  if (!heading || !root.isConnected) return;
  document.title = `${heading.textContent} · Perfect Play`;
  // As after any other link, reading starts again from the top.
  scrollTo(0, 0);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** @param {string} reason */
function refusal(reason) {
  return el(
    "div",
    { class: "sheet" },
    el("h1", {}, "This link cannot be opened"),
    el("p", { class: "alert", role: "alert" }, reason),
    el("p", {}, "Nothing of yours has been changed."),
    el(
      "p",
      { class: "row" },
      el("a", { class: "button", href: "#/lesson" }, "See the lessons"),
      el("a", { class: "button", href: "#/deck" }, "Open your deck"),
    ),
  );
}
