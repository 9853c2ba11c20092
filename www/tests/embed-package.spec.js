// The npm package as `npm pack` makes it, installed outside the checkout.

import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { embed, slider } from "./support/host.js";
import { dist } from "./support/server.js";

const root = join(dist, "..");
let project;

test.describe.configure({ mode: "default" });

function run(command, cwd = project) {
  return execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "perfect-play-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run(`npm pack --ignore-scripts --pack-destination "${project}"`, root);
  run(`npm install --offline --no-audit ./${tarball}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("it solves in Node, and its types fit", () => {
  const imported = 'import { solve } from "perfect-play";\nconst { winner, best } = await solve("nim?piles=8,6,3");\n';
  writeFileSync(join(project, "main.js"), `${imported}console.log([winner, ...best].join(" "));`);
  expect(run("node main.js")).toBe("1 1:3");

  const typed = `const figure = document.querySelector("perfect-play");
    figure?.addEventListener("perfect-play:step", ({ detail }) => figure.seek(detail.last));
    // @ts-expect-error There may be no winner.
    winner.toFixed();`;
  writeFileSync(join(project, "main.ts"), imported + typed);
  run(`node "${join(root, "node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext main.ts`);
});

test("its files alone define the element, atlas included", async ({ page, openHost }) => {
  await page.route("**/node_modules/**", (route) => {
    const { pathname } = new URL(route.request().url());
    const contentType = pathname.endsWith(".js") ? "text/javascript" : "application/wasm";
    return route.fulfill({ body: readFileSync(join(project, pathname)), contentType });
  });
  const atlas = page.waitForResponse(/atlas\.js$/);
  const script = '<script type="module" src="/node_modules/perfect-play/pkg/embed.js"></script>';
  await openHost(script + embed("lava?view=atlas&step=1"));
  await expect(slider(page)).toHaveValue("1");
  expect(await (await atlas).text()).toContain("atlas/lava-0.5-2.csv");
});
