// Inlined in the page, so that it can still speak when no other script arrives.

/** @param {string} message */
function showFailure(message) {
  const alert = document.createElement("p");
  alert.className = "boot";
  alert.setAttribute("role", "alert");
  alert.textContent = message;
  document.getElementById("app")?.replaceChildren(alert);
}

addEventListener("perfect-play:crash", () => {
  showFailure("Perfect Play met a fault and has stopped. Reload the page: the address still holds your figure.");
});

if (typeof WebAssembly !== "object") {
  showFailure("Perfect Play needs WebAssembly, which this browser lacks or has turned off.");
} else {
  import("perfect-play/page.js")
    .then((page) => page.start())
    .catch((error) => {
      console.error(error);
      if (error instanceof WebAssembly.CompileError || !HTMLScriptElement.supports?.("importmap")) {
        showFailure("This browser cannot run Perfect Play's WebAssembly. Try a newer browser.");
      } else if (error instanceof WebAssembly.RuntimeError) {
        showFailure("Perfect Play met a fault as it started. Reload the page to try again.");
      } else {
        showFailure("Perfect Play could not be downloaded. Check the connection, then reload.");
      }
    });
}
