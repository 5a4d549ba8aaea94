/** The oldest browsers that the site works in. The build lowers to them, and the tests check the styles. */
export const OLDEST_BROWSERS = { chrome: 120, firefox: 128, safari: 16.4 };
