/** The oldest browsers that the app works in, by MDN's names. The build compiles for them, and a test holds it to them. */
export const OLDEST_BROWSERS = { chrome: "111", firefox: "125", safari: "16.4" };
