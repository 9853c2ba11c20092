// Copies the assets of the latest releases from a published site into the build that will replace it,
// so that an open tab and a cached embed still find their files after the deploy.
// Usage: node www/publish/keep-earlier.js ADDRESS FOLDER

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const EARLIER_RELEASES = 10;
const ASSET = /^assets\/[0-9a-f]{16}(\/[\w-][\w.-]*)+$/;

/** @typedef {{ folder: string, files: string[] }} Release */

const [address, folder] = process.argv.slice(2);
if (!folder) throw new Error("Give the published site's address, then the folder of the new build.");

/** A file of the published site, if it has one. Any other failure stops the deploy. @param {string} name */
async function published(name) {
  // The query gets past a cache between us and the host.
  const response = await fetch(`${address.replace(/\/$/, "")}/${name}?${Date.now()}`);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

/** @param {string} name */
async function keep(name) {
  if (!ASSET.test(name)) throw new Error(`The published list names "${name}", which is no asset.`);
  const content = await published(name);
  if (!content) return;
  await mkdir(dirname(join(folder, name)), { recursive: true });
  await writeFile(join(folder, name), content);
}

const list = join(folder, "releases.json");
/** @type {Release[]} */
const [built] = JSON.parse(await readFile(list, "utf8"));
/** @type {Release[]} */
const live = JSON.parse(String((await published("releases.json")) ?? "[]"));
const earlier = live.filter((release) => release.folder !== built.folder).slice(0, EARLIER_RELEASES);
for (const { files } of earlier) await Promise.all(files.map(keep));
await writeFile(list, JSON.stringify([built, ...earlier]));
console.log(`Earlier releases kept: ${earlier.length}`);
