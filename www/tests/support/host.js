// Pieces of someone else's page.

/** The head of a page that embeds figures from the site at `siteUrl`. */
export function embedHead(siteUrl) {
  return `<html lang="en"><title>A post</title><script type="module" src="${siteUrl}embed.js"></script>`;
}

/** An element's markup. */
export function embed(figure, attributes = "", content = "") {
  return `<perfect-play figure="${figure.replaceAll("&", "&amp;")}" ${attributes}>${content}</perfect-play>`;
}

/** The slider of a page, a frame or a figure. Its value is the step. */
export function slider(scope) {
  return scope.getByRole("slider", { name: "Step" });
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Resolves once a figure's picture is drawn. */
export function drawn(scope) {
  return scope.getByRole("group", { name: "Board" }).first().waitFor();
}

/** Collects the `detail` of each event called `name` from now on, or its key. */
export async function record(page, name) {
  const seen = await page.evaluateHandle((name) => {
    const seen = [];
    addEventListener(name, (event) => seen.push(event.key ?? event.detail ?? event.data));
    return seen;
  }, name);
  return Object.assign(() => seen.jsonValue(), { clear: () => seen.evaluate((seen) => seen.splice(0)) });
}
