// Stands in for ../loader/host.js in the npm package. An embed needs only the atlas, on demand.

export const host = {
  /** @param {string} name */
  load: async (name) => (await import("./atlas.js")).default[name],
};
