// What the owner hands the build, and the archives that it hands back.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { writeArchives } from "../../../scripts/lib/archives.js";
import { gamesIn } from "../../../scripts/lib/build.js";
import { Files } from "../../../scripts/lib/files.js";
import { writePages } from "../../../scripts/lib/pages.js";
import { ROOT, WWW } from "../../../scripts/lib/shell.js";
import { ALL_GAMES, STOCK, chosenSite, published } from "../../../scripts/lib/site.js";
import { fitWords } from "../../../scripts/lib/words.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { GAMES } from "../fixtures.js";

function siteOf(contents, env = {}) {
  const file = test.info().outputPath("site.json");
  fs.writeFileSync(file, contents);
  return chosenSite({ SITE_SETTINGS: file, ...env });
}

test("settings are read as people type and save them", () => {
  const typed = { name: " Arcade ", address: "HTTPS://Example.org/play?x", accent: "0A8", languages: "ZH, en" };
  expect(siteOf(`\ufeff${JSON.stringify(typed, null, 2).replaceAll("\n", "\r\n")}`)).toEqual({
    name: "Arcade",
    address: "https://example.org/play/",
    accent: "#00aa88",
    languages: ["zh", "en"],
    games: GAMES,
  });
  expect(siteOf("{}")).toMatchObject(STOCK);
  const moved = siteOf('{"address":"https://a.example/"}', { SITE_URL: "https://b.example/games" });
  expect(moved.address).toBe("https://b.example/games/");
  const { address } = siteOf('{"address":"https://a.example/games/index.html"}');
  expect(["", "zh/2048/", "sitemap.xml"].map((path) => published(address, path))).toEqual(
    ["index.html", "zh/2048/index.html", "sitemap.xml"].map((it) => `https://a.example/games/${it}`),
  );
});

test("a bad setting is named, with what it takes", () => {
  for (const [contents, complaint] of [
    ['{"name":"A",}', /Cannot read .*site\.json as JSON/],
    [Buffer.from('{"name":"Caf\xe9"}', "latin1"), /in UTF-8/],
    ["[]", /one JSON object/],
    ['{"colour":"#fff"}', /no setting "colour".*accent/],
    ['{"name":""}', /"name" .* must be text/],
    ['{"name":"A | B"}', /without \{ \} or \|/],
    ['{"address":"example.org"}', /"address" .* full address/],
    ['{"address":"javascript:alert(1)"}', /full address/],
    ['{"accent":"red;}"}', /"accent" .* colour/],
    ['{"languages":["fr"]}', /one or more of: en, zh/],
    ['{"languages":[]}', /one or more of/],
  ]) {
    expect(() => siteOf(contents), `${contents}`).toThrow(complaint);
  }
  expect(() => siteOf("{}", { SITE_URL: "games" })).toThrow(/^SITE_URL must be/);
});

test("--games takes any list of games, and names a mistake", () => {
  for (const args of ["--games snake,2048", "--games=2048,Snake,", "--games 2048 snake", "--games snake --games 2048"])
    expect(gamesIn(args.split(" "))).toEqual(["2048", "snake"]);
  expect(gamesIn([])).toEqual(ALL_GAMES);
  expect(() => gamesIn(["--games", "chess"])).toThrow(/no game "chess".*2048, blocks/);
  expect(() => gamesIn(["--games="])).toThrow(/at least one/);
  expect(() => gamesIn(["--games"])).toThrow(/--games.*missing/);
  expect(() => gamesIn(["2048"])).toThrow(/Unexpected argument '2048'/);
  expect(() => gamesIn(["--game", "2048"])).toThrow(/Unknown option '--game'/);
});

test("the first language is at the top, and the sitemap lists every page", async () => {
  const site = siteOf('{"address":"https://example.org/a&b/","languages":["zh","en"]}', {
    SITE_GAMES: "gems,snake",
  });
  const files = Files.read(WWW);
  await writePages(files, site, fitWords(files, site), "");
  const folders = ["", "gems/", "snake/", "en/", "en/gems/", "en/snake/"];
  expect([...files.keys()].filter((name) => name.endsWith("index.html"))).toEqual(
    folders.map((folder) => `${folder}index.html`),
  );
  const listed = [...files.text("sitemap.xml").matchAll(/<loc>(.*?)</g)].map(([, url]) => url);
  expect(listed).toEqual(folders.map((folder) => `https://example.org/a&#38;b/${folder}`));
  expect(files.has("robots.txt")).toBe(false);
  expect(files.text("index.html")).toContain('content="宝石和贪吃蛇：');
  expect(files.text("en/index.html")).toContain("daily.done={0} of 2 done");
  expect(files.text("index.html").match(/data-card="\w+"/g)).toHaveLength(2);
});

test("both archives hold the site at their top, and no hidden file", () => {
  const [folder, name] = ["site", "archive"].map((it) => test.info().outputPath(it));
  const release = Files.read(STOCK_SITE.folder);
  release.write(folder);
  for (const hidden of ["._index.html", ".DS_Store", "art/._gems.svg", ".stage/index.html"]) {
    fs.mkdirSync(path.dirname(path.join(folder, hidden)), { recursive: true });
    fs.writeFileSync(path.join(folder, hidden), "");
  }
  writeArchives(folder, name);

  const tarred = execFileSync("tar", ["-tzf", `${name}.tar.gz`], { encoding: "utf8" }).split("\n");
  expect(tarred.filter((file) => /[^/]$/.test(file)).sort()).toEqual([...release.keys()].sort());
  const { unzipSync } = createRequire(path.join(ROOT, "scripts/"))("fflate");
  const zipped = Object.entries(unzipSync(fs.readFileSync(`${name}.zip`)));
  expect(zipped.map(([file]) => file).sort()).toEqual([...release.keys()].sort());
  for (const [file, bytes] of zipped) expect(release.get(file).equals(bytes), file).toBe(true);
});
