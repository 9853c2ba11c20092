// Writes the JSON blocks of the offline file.

/**
 * `html` with `json` as the content of the script element of this id.
 * @param {string} html
 * @param {string} id
 * @param {string} json
 */
export function withBlock(html, id, json) {
  const block = new RegExp(`(<script [^>]*id="${id}">)[^<]*`);
  // Without a "<", no text can end the element.
  return html.replace(block, (_, tag) => tag + json.replaceAll("<", "\\u003c"));
}
