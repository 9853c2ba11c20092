// The ladders and the puzzle of the day.

import { expect, test } from "./support/fixtures.js";
import { choices, followHint, gamesOf, heading, hurryComputer, link, openRoute, playUntil, verdictOn } from "./support/page.js";
import { expectAddress, playerIn } from "./support/player.js";

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => hurryComputer(page));

async function win(page) {
  const ended = page.getByRole("button", { name: /^(Next puzzle|All puzzles|Try again)$/ });
  await playUntil(page, ended, () => followHint(page));
  await expect(heading(page)).toContainText("You win");
}

async function personWinsByStarting(page, figure) {
  return (await verdictOn(page, figure)).winner === Number(/side=(\d)/.exec(figure)?.[1] ?? 1);
}

test("every ladder is climbed by following the hints, and remembered", async ({ page }) => {
  test.setTimeout(400_000);
  const player = await openRoute(page);
  for (const { name, puzzles } of (await gamesOf(page)).filter((game) => game.puzzles.length > 0)) {
    await page.goto(`./#/puzzles/${name}`);
    await link(page, "Start").click();
    for (const [index, figure] of puzzles.entries()) {
      await expect(heading(page)).toContainText(`Puzzle ${index + 1}:`);
      if (!(await personWinsByStarting(page, figure))) await player.button("Computer first").click();
      else if (await player.button("Me first").isVisible()) await player.button("Me first").click();
      await win(page);
      await player.button("Next puzzle").click();
    }
    await page.goto(`./#/puzzles/${name}`);
    await page.reload();
    await expect(page.getByRole("main")).toContainText(`You have solved all ${puzzles.length}`);
  }
});

test("the wrong choice of who starts loses, survives a reload, and is asked again", async ({ page }) => {
  const player = await openRoute(page);
  const routes = [];
  for (const { name, puzzles } of await gamesOf(page)) {
    for (const [index, figure] of puzzles.entries()) {
      if (!(await personWinsByStarting(page, figure))) routes.push(`/puzzles/${name}/${index + 1}`);
    }
  }
  await openRoute(page, routes[0]);
  await player.button("Me first").click();
  await expectAddress(page, `${routes[0]}?starts=you`);
  await page.reload();
  await expect(player.button("Undo")).toBeDisabled();
  await playUntil(page, player.button("Try again"), () => choices(player.board).first().press("Enter"));
  await expect(player.sentence).toContainText("swap who goes first");
  await player.button("Try again").click();
  await expect(player.button("Computer first")).toBeVisible();
});

test("without storage, a win still counts while the page is open", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await openRoute(page, "/puzzles/nim/1");
  await win(page);
  await link(page, "All Nim puzzles").click();
  await expect(page.getByRole("main")).toContainText("You have solved 1 of");
});

test("today's puzzle follows from the date, and a game outlasts midnight", async ({ page }) => {
  const boardOn = async (time) => {
    await page.clock.setFixedTime(time);
    await page.goto("./#/daily");
    await page.reload();
    return playerIn(page).board.textContent();
  };
  const tomorrows = await boardOn("2027-03-02T00:01Z");
  const todays = await boardOn("2027-03-01T00:01Z");
  expect(todays).not.toBe(tomorrows);
  expect(await boardOn("2027-03-01T23:59Z")).toBe(todays);

  await playerIn(page).button("Hint").click();
  await expect(page).toHaveURL(/day=\d+/);
  const hint = await playerIn(page).sentence.textContent();
  await page.clock.setFixedTime("2027-03-02T00:01Z");
  await page.reload();
  await expect(playerIn(page).sentence).toHaveText(hint);
});

test("a route that leads nowhere says why", async ({ page }) => {
  for (const [route, cause] of [["/puzzles/nim/99", "“99”"], ["/puzzles/chess", "“chess”"], ["/nowhere", "“nowhere”"]]) {
    await page.goto(`./#${route}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a challenge from the front door opens the front door, without the moves", async ({ page, baseURL }) => {
  const player = await openRoute(page, "/?moves=R,L,L,R,R,L");
  await player.button("Challenge a friend").click();
  await expect(page.getByRole("dialog", { name: "Challenge a friend" }).getByLabel("Link", { exact: true })).toHaveValue(`${baseURL}#/`);
});

test("a tap on the coins that a hint has lifted makes that move", async ({ page }) => {
  const player = await openRoute(page, "/puzzles/nim/1?hint=move");
  const { x, y, width, height } = await player.board.getByText(/^Take \d+$/).boundingBox();
  await page.mouse.click(x + width / 2, y + height + 20);
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});
