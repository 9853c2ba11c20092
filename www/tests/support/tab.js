// One way to use a page in the browsers that Playwright cannot drive.
//
// A driver has `goto(url)`, `evaluate(code)`, `clickAt({ x, y })`, `type(text)`, `takeErrors()` and `close()`.

import { expect } from "@playwright/test";

const PATIENCE = { timeout: 30_000 };

const ROLES = {
  alert: "[role=alert]",
  button: "button, summary, [role=button]",
  dialog: "dialog[open], [role=dialog]",
  group: "[role=group]",
  heading: "h1, h2",
  link: "a[href]",
  slider: "[type=range]",
  status: "[role=status]",
  textbox: "input[type=text], input:not([type]), textarea",
};

/** In the page: the first element on show that matches, and whose name starts with `name`. It sees into shadow roots. */
function find(selector, name) {
  const within = (root) => [...root.querySelectorAll("*")].flatMap((node) => [node, ...(node.shadowRoot ? within(node.shadowRoot) : [])]);
  const nameOf = (node) => node.getAttribute("aria-label") ?? (node.labels?.[0] ?? node).textContent;
  const modal = [...document.querySelectorAll(":modal")].at(-1);
  const candidates = modal ? [modal, ...within(modal)] : within(document);
  return candidates.find((node) => node.matches(selector) && node.getClientRects().length > 0 && nameOf(node).trim().startsWith(name));
}

/** In the page: where to click. */
function centre(element) {
  if (element.disabled) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** A driver's page, by roles and names. */
export function tabOf(driver) {
  const read = (role, name, reader) =>
    driver.evaluate(`((node) => (node ? (${reader})(node) : null))((${find})(${JSON.stringify(ROLES[role])}, ${JSON.stringify(name)}))`);
  const run = (task, ...values) => driver.evaluate(`(${task})(...${JSON.stringify(values)})`);
  const tab = {
    run,
    async open(url) {
      await driver.goto("about:blank");
      await driver.goto(url);
    },
    /** Starts an assertion on what `reader` reads from an element, or on null while there is none. */
    expect: (role, name, reader = () => true) => expect.poll(() => read(role, name, reader), { ...PATIENCE, message: `${role} ${name}` }),
    expectAddress: () => expect.poll(() => run(() => location.hash), PATIENCE),
    async click(role, name) {
      let point;
      const isAtRest = async () => {
        const before = point;
        point = await read(role, name, centre);
        return Boolean(point) && point.x === before?.x && point.y === before?.y;
      };
      await expect.poll(isAtRest, { ...PATIENCE, intervals: [200], message: `${role} ${name}` }).toBe(true);
      await driver.clickAt(point);
    },
    /** Replaces a field's text, and presses Enter. */
    async enter(name, text) {
      await tab.click("textbox", name);
      await read("textbox", name, (field) => field.select());
      await driver.type(`${text}\n`);
    },
    read,
  };
  return tab;
}
