/** Who wins a position, and how. */
export interface Verdict {
  /** Whether it is fully solved. If not, `best` and `leads` are absent. */
  exact: boolean;
  /** The player, from 1, who can force a strict win. If not `exact`, only where that is proved. */
  winner: number | null;
  /** Every best move of the player to move. In `nim` and `squares`, every winning move. */
  best?: string[];
  /** `coins`: each player's final total under perfect play, what they hold included. */
  totals?: number[];
  /** `lava`: the final lead in km that each player can guarantee. */
  leads?: number[];
  /** All of this in words. */
  summary: string;
}

/** The verdict on a figure such as `nim?piles=8,6,3`. Rejects with an `Error` that names what is wrong with it. */
export function solve(figure: string): Promise<Verdict>;

/** The element's attributes, each of which is also a property. */
export interface PerfectPlayOptions {
  /** What follows `#` in the page's address, or the whole link. */
  figure: string;
  /** The only steps to show, such as `3..9`. */
  steps: string;
  theme: "" | "auto" | "light" | "dark";
  controls: "" | "full" | "minimal" | "none";
  /** With `none`, there is no card, border or background. */
  frame: "" | "card" | "none";
  /** With `none`, the sentence is heard and not seen. */
  caption: "" | "below" | "none";
  autoplay: boolean;
  loop: boolean;
  spoiler: boolean;
  predict: boolean;
  present: boolean;
  /** Whether a game starts with its proof beside the board. With `null`, the figure decides. */
  proof: boolean | null;
}

/** `<perfect-play>`. It has these members once the script has run. A call waits for the figure. */
export interface PerfectPlayElement extends HTMLElement, PerfectPlayOptions {
  /** Starts autoplay; at the end, from the start. */
  play(): void;
  /** Stops autoplay. */
  pause(): void;
  /** Goes one step on, or reveals what is being asked. */
  next(): void;
  /** Goes one step back. */
  previous(): void;
  /** Goes to a step, counted from 0. One past the end is the end. */
  seek(step: number | "last"): void;
  /** Goes back to what the attributes describe. A game that is finished there starts from its first move. */
  restart(): void;
  /** Makes the reader's move, such as `L` or `1:3`, or answers the question that is waiting. */
  move(text: string): void;
}

/** The element's events. They bubble. */
export interface PerfectPlayEvents {
  "perfect-play:step": CustomEvent<{ step: number; last: number }>;
  "perfect-play:move": CustomEvent<{ move: string; player: number }>;
  "perfect-play:edge": CustomEvent<{ direction: 1 | -1 }>;
  "perfect-play:open": CustomEvent<{ figure: string }>;
  "perfect-play:change": CustomEvent<{ figure: string }>;
  "perfect-play:result": CustomEvent<{ winner: number | null }>;
  "perfect-play:reveal": CustomEvent<Record<string, never>>;
  "perfect-play:answer": CustomEvent<{ right: boolean }>;
  "perfect-play:height": CustomEvent<{ height: number }>;
}

/** What JSX may give the element. React 19 listens to an event through `on` and its name. */
export type PerfectPlayProps = Partial<PerfectPlayOptions> & {
  [Name in keyof PerfectPlayEvents as `on${Name}`]?: (event: PerfectPlayEvents[Name]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "perfect-play": PerfectPlayElement;
  }

  interface GlobalEventHandlersEventMap extends PerfectPlayEvents {}

  // React's types are also a global namespace, so this needs no import of them.
  namespace React {
    namespace JSX {
      interface IntrinsicElements {
        // @ts-ignore A project without React has no such types, and no use for this.
        "perfect-play": React.DetailedHTMLProps<React.HTMLAttributes<PerfectPlayElement>, PerfectPlayElement> & PerfectPlayProps;
      }
    }
  }
}
