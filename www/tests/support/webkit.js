// WebKitGTK's MiniBrowser on a virtual display, driven over WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { listen } from "./server.js";

export const webkitPath = process.env.PERFECT_PLAY_WEBKIT;

const ENTER = "\uE007";
/** WebDriver has no console, so each page keeps its own errors from the moment that it has loaded. */
const KEEP_ERRORS = `window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));`;

/** Starts a display and the driver's server. Gives its `origin`, and `stop()`. */
async function startServer() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const { origin, close } = await listen(() => {});
  close();
  // Without a GPU, compositing only costs time.
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn(webkitPath, ["--host=127.0.0.1", `--port=${new URL(origin).port}`], { env, stdio: "ignore" });
  const stop = () => [server, display].forEach((child) => child.kill());
  process.once("exit", stop);
  await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 30_000 });
  return { origin, stop };
}

/** Starts WebKit, and gives the driver that `tab.js` describes. */
export async function launchWebKit(size) {
  const { origin, stop } = await startServer();
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`${origin}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  const { sessionId } = await send("", { capabilities: {} });
  const command = (name, body) => send(`/${sessionId}/${name}`, body);
  const execute = (script) => command("execute/sync", { script, args: [] });
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  await command("window/rect", size);
  return {
    goto: (url) => command("url", { url }).then(() => execute(KEEP_ERRORS)),
    evaluate: (code) => execute(`return ${code}`),
    clickAt: ({ x, y }) =>
      act("pointer", [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]),
    type: (text) =>
      act("key", [...text.replaceAll("\n", ENTER)].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }])),
    takeErrors: () => execute("return window.errors?.splice(0) ?? []"),
    close: () => send(`/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}
