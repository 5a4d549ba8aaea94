// What kind of site is being built: the owner's settings, and the games chosen.
import fs from "node:fs";
import path from "node:path";
import { Failure, ROOT, WWW } from "./shell.js";

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {string} address Where the site is published, ending in a slash or `index.html`; or empty.
 * @property {string} accent As `#rrggbb`.
 * @property {string[]} languages The first has its pages at the top, and each other in a folder.
 */

/** @typedef {Settings & {games: string[]}} Site */

/** The sources are written with these, and a setting that is left out keeps its value. @type {Settings} */
export const STOCK = { name: "Fivefold", address: "", accent: "#4f43c4", languages: ["en", "zh"] };

const MOST_NAME_CHARS = 40;

/** The games are the crate's default features. @type {string[]} */
export const ALL_GAMES = JSON.parse(
  /^default = (\[.*\])/m.exec(fs.readFileSync(path.join(ROOT, "Cargo.toml"), "utf8"))?.[1] ?? "",
);

/** A file's or a folder's full address. An address that names `index.html` is of a host that
 * answers for no folder. @param {string} address @param {string} path */
export function published(address, path) {
  const top = address.replace(/index\.html$/, "");
  return top + path + (/(^|\/)$/.test(path) ? address.slice(top.length) : "");
}

/** @param {string} text Items with commas or spaces between them. */
const items = (text) => text.toLowerCase().split(/[\s,，]+/).filter(Boolean);

/** The games in a list such as "snake,2048", in the catalog's order. @param {string} list */
export function parseGames(list) {
  const chosen = items(list);
  const unknown = chosen.find((game) => !ALL_GAMES.includes(game));
  if (chosen.length > 0 && !unknown) return ALL_GAMES.filter((game) => chosen.includes(game));
  const fault = unknown ? `There is no game "${unknown}".` : "--games needs at least one game.";
  throw new Failure(`${fault} The games are: ${ALL_GAMES.join(", ")}.`);
}

/** Each returns a setting's value in its proper form, or `undefined` if it has none. */
const READERS = {
  name: {
    // The word lists give these three characters a meaning.
    wants: `text of 1 to ${MOST_NAME_CHARS} characters on one line, without { } or |`,
    /** @param {unknown} value */
    read(value) {
      const name = typeof value === "string" ? value.trim() : "";
      const fits = name && [...name].length <= MOST_NAME_CHARS && !/[{}|\p{Cc}]/u.test(name);
      return fits ? name : undefined;
    },
  },
  address: {
    wants: "a full address such as https://example.org/games/",
    /** @param {unknown} value */
    read(value) {
      if (typeof value !== "string") return undefined;
      if (value.trim() === "") return "";
      if (!/^\s*https?:\/\//i.test(value) || !URL.canParse(value)) return undefined;
      const { origin, pathname } = new URL(value);
      return origin + (pathname.endsWith("/index.html") ? pathname : pathname.replace(/\/?$/, "/"));
    },
  },
  accent: {
    wants: "a colour such as #4f43c4",
    /** @param {unknown} value */
    read(value) {
      const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(String(value).trim().toLowerCase())?.[1];
      return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
    },
  },
  languages: {
    wants: `a list of one or more of: ${knownLanguages().join(", ")}`,
    /** @param {unknown} value */
    read(value) {
      const codes = [...new Set(items(String(value)))];
      const areKnown = codes.every((code) => knownLanguages().includes(code));
      return codes.length > 0 && areKnown ? codes : undefined;
    },
  },
};

function knownLanguages() {
  const lists = fs.readdirSync(path.join(WWW, "words"));
  return lists.flatMap((list) => /^(\w+)\.txt$/.exec(list)?.[1] ?? []);
}

/** @param {keyof Settings} setting @param {unknown} value @param {string} source */
function readSetting(setting, value, source) {
  const { read, wants } = READERS[setting];
  const proper = read(value);
  if (proper !== undefined) return proper;
  throw new Failure(`${source} must be ${wants}, not ${JSON.stringify(value)}.`);
}

/** @param {string} file @returns {Settings} */
export function readSettings(file) {
  const shown = path.relative(ROOT, file);
  let given;
  try {
    // Unlike `toString`, the decoder drops the byte order mark that some editors write.
    given = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(file)));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    throw new Failure(`Cannot read ${shown} as JSON in UTF-8: ${message}`);
  }
  if (given?.constructor !== Object) throw new Failure(`${shown} must hold one JSON object.`);
  const settings = Object.entries(given).map(([key, value]) => {
    if (!Object.hasOwn(READERS, key)) {
      const known = Object.keys(READERS).join(", ");
      throw new Failure(`${shown} has no setting "${key}". The settings are: ${known}.`);
    }
    return [key, readSetting(/** @type {keyof Settings} */ (key), value, `"${key}" in ${shown}`)];
  });
  return { ...STOCK, ...Object.fromEntries(settings) };
}

/** The site that an environment asks for, as Trunk's hook can be told in no other way.
 * @param {NodeJS.ProcessEnv} env @returns {Site} */
export function chosenSite({ SITE_SETTINGS, SITE_URL, SITE_GAMES }) {
  const settings = readSettings(path.resolve(ROOT, SITE_SETTINGS || "www/site.json"));
  const address = SITE_URL ? `${readSetting("address", SITE_URL, "SITE_URL")}` : settings.address;
  return { ...settings, address, games: SITE_GAMES ? parseGames(SITE_GAMES) : ALL_GAMES };
}
