// The owner's accent colour, as styles that keep text readable in both themes.

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
/** In each theme, the panel that text in the accent is hardest to read on. */
const [DIMMEST_LIGHT_PANEL, BRIGHTEST_DARK_PANEL] = [parse("#ebe0d3"), parse("#333b4e")];
/** What WCAG asks of ordinary text. */
const READABLE = 4.5;

/** @param {string} hex */
function parse(hex) {
  return [...Buffer.from(hex.slice(1), "hex")];
}

/** @param {Colour} colour */
const print = (colour) => `#${Buffer.from(colour).toString("hex")}`;

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {Colour[]} pair */
function contrast(...pair) {
  const [a, b] = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(a / b, b / a);
}

/** The colour, mixed with as little of `extreme` as lets it be read on a panel.
 * @param {Colour} colour @param {Colour} panel @param {Colour} extreme */
function readable(colour, panel, extreme) {
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = colour.map((part, index) => Math.round(part + (extreme[index] - part) * share));
    if (contrast(mixed, panel) >= READABLE) return mixed;
  }
  return extreme;
}

/** @param {Colour} fill @param {Colour} ink */
function declarations(fill, ink) {
  const label = contrast(fill, WHITE) >= READABLE ? WHITE : BLACK;
  const colours = Object.entries({ accent: fill, "accent-ink": ink, "on-accent": label });
  return colours.map(([name, colour]) => `--${name}:${print(colour)}!important`).join(";");
}

/** They outrank the accent of the site and of every world. @param {string} accent */
export function accentStyles(accent) {
  const colour = parse(accent);
  const darker = readable(colour, DIMMEST_LIGHT_PANEL, BLACK);
  const lighter = readable(colour, BRIGHTEST_DARK_PANEL, WHITE);
  return (
    `:root,[data-world]{${declarations(colour, darker)}}` +
    `:root[data-theme=dark],[data-theme=dark] [data-world]{${declarations(lighter, lighter)}}`
  );
}
