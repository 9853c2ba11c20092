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
