// Inlined in embed.html. A cached copy of that page may name scripts that a deploy has removed.

/** @param {HTMLScriptElement} script */
async function recover(script) {
  const current = await fetch(location.href, { cache: "reload" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (current.includes("<perfect-play") && !current.includes(script.getAttribute("src") ?? "")) location.reload();
  else document.querySelector("perfect-play > p")?.replaceChildren("{{site-frame-not-downloaded}}");
}

addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && recover(target), true);
