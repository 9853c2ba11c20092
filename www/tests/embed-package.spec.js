// The npm package as `npm pack` makes it, installed outside the checkout.

import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { embed, slider } from "./support/host.js";
import { dist } from "./support/server.js";

const root = join(dist, "..");
let project;

test.describe.configure({ mode: "default" });

function run(command, cwd = project, env = process.env) {
  return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

function checkTypes(files) {
  return run(`node "${join(root, "node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext ${files}`);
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
  checkTypes("main.ts");
});

test("its types let JSX use the element", () => {
  // As much of React's types as ours lean on.
  const react = `declare namespace React {
    function createElement(...parts: unknown[]): unknown;
    interface HTMLAttributes<Element> { ref?: Element }
    type DetailedHTMLProps<Attributes, _Element> = Attributes;
  }`;
  const figures = `import "perfect-play";
    <perfect-play figure="nim" proof={false} />;
    // @ts-expect-error A figure is a string.
    <perfect-play figure={3} />;`;
  writeFileSync(join(project, "react.d.ts"), react);
  writeFileSync(join(project, "figures.tsx"), figures);
  expect(checkTypes("--jsx react react.d.ts figures.tsx")).toBe("");
});

test("its files alone define the element, atlas and code included", async ({ page, openHost }) => {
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
  await page.locator("perfect-play").evaluate((element) => (element.figure = "nim?code=python"));
  await expect(page.getByRole("group", { name: "Board" }).getByText("nim_sum ^= pile")).toBeVisible();
});

test("an install from git builds the package, and an install in the checkout does not", () => {
  test.skip(process.platform === "win32", "Its stand-in for Cargo is a shell script.");
  const [checkout, user, bin] = ["checkout", "user", "bin"].map((name) => join(project, name));
  for (const folder of [checkout, user, bin]) mkdirSync(folder);
  const manifest = JSON.parse(readFileSync(join(root, "package.json")));
  writeFileSync(join(checkout, "package.json"), JSON.stringify({ ...manifest, devDependencies: {} }));
  for (const name of ["www/publish", ".gitignore"]) cpSync(join(root, name), join(checkout, name), { recursive: true });
  run("git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm test", checkout);
  // The real build takes minutes, and its result is at hand.
  const cargo = `#!/bin/sh\n[ "$*" = "xtask build --package" ] && cp -R "${join(root, "pkg")}" .\n`;
  writeFileSync(join(bin, "cargo"), cargo, { mode: 0o755 });
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };

  run("npm install --offline --no-audit", checkout, env);
  expect(existsSync(join(checkout, "pkg"))).toBe(false);

  writeFileSync(join(user, "package.json"), "{}");
  run(`npm install --offline --no-audit "git+${pathToFileURL(checkout)}"`, user, env);
  expect(existsSync(join(user, "node_modules/perfect-play/pkg/wasm/player.wasm"))).toBe(true);
});
