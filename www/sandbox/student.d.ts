/** Runs the student's code on the coins `v`. Gives their function, and a way to put another in its place. */
declare function student(v: number[]): { own: unknown; replace(next: unknown): void };
declare const STUDENT_LINES: number;
