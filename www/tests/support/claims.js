// Works out, in the page, what a lesson's numbers should be.
//
// A lesson writes a result as <data value="f(1, 4)">22</data>. The value is an expression in the
// words defined here, about the figure that the nearest `data-of` names. A number that is a rule
// or an assumption, and so has no source, is marked `data-given`.

/** For `page.evaluate`. Gives each <data>'s text beside the value of its expression. */
export async function evaluateClaims(atlasFiles) {
  const { Solver } = await (await import("perfect-play/start.js")).startWasm("page");
  const NAMES = ["Nobody", "First", "Second", "Third"];
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const numbers = (text) => text.match(/\d[\d.]*/g).map(Number);
  const unique = (values) => [...new Set(values)];

  function solve(figure) {
    const solver = new Solver(figure);
    let verdict;
    while (!verdict) verdict = solver.advance();
    solver.free();
    if (!verdict.exact) throw new Error(`${figure} is not solved exactly`);
    return verdict;
  }

  const atlas = (name) => atlasFiles[name].trim().split("\n").slice(1).map((row) => row.split(",").map(Number));
  const crowds = (grid) => [3, 4, 5, 6].flatMap((players) => atlas(`lava-${grid}-${players}`));
  const winnerIn = ([, ...leads]) => leads.findIndex((lead) => lead > 0) + 1;
  const ofAtlas = {
    atlas,
    reach: (...names) => Math.min(...names.map((name) => atlas(name).at(-1)[0])),
    largestLead: (...grids) => Math.max(...grids.flatMap((grid) => atlas(`lava-${grid}-2`).map((row) => row[1]))),
    lengthsWon: (grid) => unique(crowds(grid).filter(winnerIn).map(([length]) => length)),
    winnersOn: (grid) => unique(crowds(grid).map(winnerIn).filter(Boolean)).map((player) => NAMES[player]),
    rectanglesWon: (players) => atlas(`squares-${players}`).filter(([, , winner]) => winner).length,
  };

  /** Where a word takes `moves`, they replace the figure's own. */
  function of(figure) {
    const [game, query] = figure.split("?");
    const keys = new URLSearchParams(query);
    const own = keys.get("moves") ?? "";
    const list = (text) => text.split(",").filter(Boolean);
    const withKeys = (more) => `${game}?${new URLSearchParams({ ...Object.fromEntries(keys), ...more })}`;
    const verdict = (moves = own) => solve(withKeys({ moves }));
    const key = (name) => Number(keys.get(name));
    const best = (moves) => verdict(moves).best;

    const row = () => (keys.has("row") ? list(keys.get("row")).map(Number) : Array(key("random")));
    const coins = (start = 1, end = Infinity) => row().slice(start - 1, end);
    const ofCoins = {
      coins,
      coin: (position) => row()[position - 1],
      f: (start, end) => solve(`coins?row=${coins(start, end)}`).totals[0],
      totals: (moves) => verdict(moves).totals,
      total: (player, moves) => verdict(moves).totals[player - 1],
      bestEnd: () => best().map((end) => ({ L: "left", R: "right" })[end]),
      work() {
        const count = row().length;
        const calls = (length) => (length <= 2 ? 1 : 1 + 4 * calls(length - 2));
        // With a memo, each run of three or more that can come up makes its four calls once.
        const runs = (length) => (length <= 2 ? 0 : count - length + 1 + runs(length - 2));
        return { recursion: calls(count), memo: 1 + 4 * runs(count), table: (count * (count + 1)) / 2 };
      },
    };

    function piles(moves = own) {
      const left = numbers(keys.get("piles"));
      for (const [pile, take] of list(moves).map(numbers)) left[pile - 1] -= take;
      return left;
    }
    const sizes = (count) => [...count.toString(2)].map((digit, at, all) => digit << (all.length - 1 - at)).filter(Boolean);
    const nimSum = () => piles().reduce((a, b) => a ^ b);
    const upTo = (last) => Array.from({ length: last + 1 }, (_, count) => count);
    const isLost = (...piles) => solve(withKeys({ piles: piles.join(";") })).winner === 2;
    function grundy(pile) {
      const row = [];
      for (const coins of upTo(pile)) {
        const reached = numbers(keys.get("take")).map((take) => row[coins - take]);
        row.push(upTo(coins).find((number) => !reached.includes(number)));
      }
      return row[pile];
    }
    const ofNim = {
      grundy,
      lost: (tallest) => upTo(tallest).filter((pile) => isLost(pile)),
      /** The lost pairs of piles beside `others`, with the smaller first. */
      lostPairs: (tallest, ...others) =>
        upTo(tallest).flatMap((a) => upTo(tallest).filter((b) => a <= b && isLost(a, b, ...others)).map((b) => [a, b])),
      piles,
      nimSum,
      split: (pile) => [piles()[pile - 1], sizes(piles()[pile - 1])],
      unpaired: () => sizes(nimSum()),
      paired: () => sizes(piles().reduce((a, b) => a | b) & ~nimSum()),
      takes: (moves) => best(moves).map((move) => numbers(move)[1]),
    };

    const leases = () => list(own).map(numbers);
    const length = ([from, to]) => to - from;
    function gaps() {
      const stakes = [0, ...leases().flat(), key("length")].sort((a, b) => a - b);
      const free = stakes.flatMap((stake, at) => (at % 2 ? [stake - stakes[at - 1]] : []));
      return free.filter(Boolean).sort((a, b) => b - a);
    }
    const ofLava = {
      gaps,
      move: (turn) => leases()[turn - 1],
      length: (turn) => length(leases()[turn - 1]),
      mirror: (turn) => leases()[turn - 1].map((stake) => key("length") - stake).reverse(),
      middle: () => [(key("length") - 1) / 2, (key("length") + 1) / 2],
      held: (player) => sum(leases().filter((_, turn) => turn % 2 === player - 1).map(length)),
      lead: (player, moves) => verdict(moves).leads[player - 1],
      overhang: () => sum(gaps().map((gap, at) => (at % 2 ? -gap : gap))),
      size: () => numbers(keys.get("size")),
    };
    const winner = () => NAMES[verdict().winner ?? 0];
    return { of, sum, key, best, winner, ...ofCoins, ...ofNim, ...ofLava, ...ofAtlas };
  }

  return [...document.querySelectorAll(".lesson data")].map((claim) => {
    const words = of(claim.closest("[data-of]").dataset.of);
    const value = new Function(...Object.keys(words), `return ${claim.value}`)(...Object.values(words));
    // The dash in a lava move is no minus sign.
    const parts = [value].flat(Infinity).flatMap((part) => (/^\d.*-/.test(part) ? numbers(part) : part));
    return { expression: claim.value, text: claim.textContent, value: parts };
  });
}

const WORDS = { one: 1, three: 3, six: 6, thirty: 30, blue: "First", pink: "Second" };

/** What a claim's text states: its numbers, or else its one word. */
export function stated(text) {
  const numbers = text.replace(/,(?=\d{3})/g, "").match(/−?\d+(\.\d+)?/g);
  return numbers?.map((number) => Number(number.replace("−", "-"))) ?? [WORDS[text.toLowerCase()] ?? text];
}
