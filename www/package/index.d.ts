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

/** `<perfect-play>`. It has these methods once `customElements.whenDefined("perfect-play")` resolves. */
export interface PerfectPlayElement extends HTMLElement {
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
}

declare global {
  interface HTMLElementTagNameMap {
    "perfect-play": PerfectPlayElement;
  }

  interface GlobalEventHandlersEventMap {
    "perfect-play:step": CustomEvent<{ step: number; last: number }>;
    "perfect-play:move": CustomEvent<{ move: string; player: number }>;
    "perfect-play:edge": CustomEvent<{ direction: 1 | -1 }>;
    "perfect-play:open": CustomEvent<{ figure: string }>;
  }
}
