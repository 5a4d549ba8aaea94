// The release's styles use only what the oldest browsers that we name have, by MDN's data.
import { test, expect } from "@playwright/test";
import { generate, parse, walk } from "css-tree";
import { createRequire } from "node:module";
import { Files } from "../../../scripts/lib/files.js";
import { OLDEST_BROWSERS } from "../../../scripts/lib/oldest.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";

const { css: DATA } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that lacks these loses only polish. */
const POLISH = ["text-wrap", "scrollbar-width", "scrollbar-gutter"];
/** What has a prefix is meant for one engine alone. */
const isPrefixed = (name) => /^-[a-z]/.test(name);

/** The browsers in which a feature came too late. `prefixed` says whether its twin stands beside it. */
function lacking(feature, prefixed = false) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added, prefix, flags, alternative_name }) => {
      const since = parseFloat(`${version_added}`.replace("≤", ""));
      return since <= oldest && !flags && !alternative_name && (!prefix || prefixed);
    });
  return feature?.__compat ? Object.entries(OLDEST_BROWSERS).filter((it) => !has(it)).map(([name]) => name) : [];
}

function tooNew(css) {
  const found = new Set();
  const check = (name, ...feature) => lacking(...feature).forEach((browser) => found.add(`${name} in ${browser}`));
  walk(parse(css), function (node) {
    if (node.type === "Atrule") check(`@${node.name}`, DATA["at-rules"][node.name]);
    if (/^Pseudo/.test(node.type) && !isPrefixed(node.name)) check(`:${node.name}`, DATA.selectors[node.name]);
    if (node.type === "Function") {
      const groups = [DATA.types, DATA.types.color, DATA.types.gradient, DATA.types["basic-shape"]];
      groups.forEach((group) => check(`${node.name}()`, group[node.name]));
    }
    if (node.type !== "Declaration" || POLISH.includes(node.property) || isPrefixed(node.property)) return;
    const [property, value] = [DATA.properties[node.property], generate(node.value)];
    const beside = (name) => this.block.children.filter((it) => it.property === name).toArray();
    check(node.property, property, beside(`-webkit-${node.property}`).length > 0);
    for (const word of value.split(/[\s,]+/)) check(`${node.property}: ${word}`, property?.[word], true);
    if (node.property === "content" && /\/\s*""$/.test(value) && beside("content").length < 2)
      check("content with alternative text", property.alt_text);
    if (node.property === "align-content" && !beside("display").some((it) => /grid|flex/.test(generate(it))))
      check("align-content on what may be a block", property.context_block);
  });
  return [...found];
}

test("the check knows what is too new", () => {
  expect(tooNew('a{content:"x"/"";align-content:center;field-sizing:content}')).toEqual(
    expect.arrayContaining([
      "content with alternative text in safari",
      "align-content on what may be a block in safari",
      "field-sizing in chrome",
    ]),
  );
});

test("nothing in the release's styles is", () => {
  const release = Files.read(STOCK_SITE.folder);
  const later = [...release.keys()].find((name) => name.startsWith("later-"));
  const [, first] = /<style>(.*?)<\/style>/s.exec(release.text("index.html"));
  expect(tooNew(first + release.text(later))).toEqual([]);
});
