// The routes `#/lesson`, the list of lessons, and `#/lesson/NAME`. Their text is in www/lessons/.

import { load } from "perfect-play/host.js";
import { el, useStyles } from "perfect-play/tools/common/dom.js";
import { fragmentOf } from "perfect-play/tools/deck/format.js";
import { atStep } from "perfect-play/tools/deck/slide.js";
import { followCues } from "perfect-play/tools/lesson/cues.js";
import { present } from "perfect-play/tools/present/show.js";

const LESSONS = ["coins", "nim", "lava", "upstarts"];

/**
 * @param {string} rest The lesson's name, or nothing.
 * @param {HTMLElement} root
 */
export default async function showLesson(rest, root) {
  const name = rest.toLowerCase().replace(/\/?([?&].*)?$/, "");
  if (name && !LESSONS.includes(name)) {
    throw new Error(`There is no lesson “${rest.slice(0, 40)}”. The lessons are: ${LESSONS.join(", ")}.`);
  }
  const [html] = await Promise.all([load(`lessons/${name || "index"}.html`), useStyles("tools/lesson/page.css")]);
  const article = el("article", { class: "sheet lesson" });
  // Our own text: nothing from the address reaches it.
  article.innerHTML = html;
  if (name) {
    article.querySelector("header")?.append(deckButtons(readyDeck(article)), contents(article));
    followCues(article);
  }
  root.replaceChildren(article);
}

/**
 * A lesson's deck is its figures that have a title, in their order. A hidden paragraph after one
 * holds its answer.
 * @param {HTMLElement} article
 */
function readyDeck(article) {
  const figures = /** @type {NodeListOf<HTMLElement>} */ (article.querySelectorAll("perfect-play[data-title]"));
  const slides = [...figures].map((element) => {
    const figure = element.getAttribute("figure") ?? "";
    const [first, until = ""] = element.getAttribute("steps")?.split("..") ?? [];
    const { title = "", note = "" } = element.dataset;
    const answer = element.nextElementSibling?.matches("[hidden]") ? element.nextElementSibling.textContent : "";
    return { figure: first ? atStep(figure, first) : figure, until, title, note, answer: answer ?? "" };
  });
  return { title: article.querySelector("h1")?.textContent ?? "", slides };
}

/** @param {ReturnType<typeof readyDeck>} deck */
function deckButtons(deck) {
  return el(
    "p",
    { class: "row" },
    el("button", { type: "button", class: "button main", onclick: () => present(deck.slides) }, "Present this lesson"),
    el("a", { class: "button", href: fragmentOf(deck) }, "Open its deck"),
    el("span", { class: "note" }, "to edit it, save it or print a worksheet"),
  );
}

/**
 * The address belongs to the route, so these are buttons and not links.
 * @param {HTMLElement} article
 */
function contents(article) {
  const items = [...article.querySelectorAll("h2")].map((heading) => {
    heading.tabIndex = -1;
    const onclick = () => {
      heading.scrollIntoView();
      heading.focus();
    };
    return el("li", {}, el("button", { type: "button", onclick }, heading.textContent));
  });
  return el("nav", { "aria-label": "In this lesson" }, el("ol", {}, ...items));
}
