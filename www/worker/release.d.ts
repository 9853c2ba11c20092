/** What the service worker keeps. The build writes this in front of its script. */
declare const RELEASE: {
  /** Changes whenever a file does. */
  id: string;
  /** The folder `assets/HASH/`. */
  assets: string;
  files: string[];
  /** The files that only one language needs, by its tag. */
  translations: Record<string, string[]>;
};
