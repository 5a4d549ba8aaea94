// The loader's own words: it must be able to speak when nothing else has loaded.
import { savedSettings } from "./settings.js";

const ENGLISH = {
  loading: "Loading the games",
  unloaded: "The games could not be loaded. Check your connection and try again.",
  unsupported:
    "These games need WebAssembly and a recent browser. Update this one, or try another.",
  crashed: "Something went wrong, and the game had to stop.",
  kept: "Your saved games and records are kept.",
  reload: "Reload",
  home: "All games",
  offer: "A new version is ready.",
  update: "Update",
  later: "Later",
};

/** @type {typeof ENGLISH} */
const CHINESE = {
  loading: "正在加载游戏",
  unloaded: "游戏未能加载。请检查网络后重试。",
  unsupported: "这些游戏需要 WebAssembly 和较新的浏览器。请升级或更换浏览器。",
  crashed: "出了点问题，游戏已停止。",
  kept: "你的存档和纪录都还在。",
  reload: "重新加载",
  home: "全部游戏",
  offer: "新版本已就绪。",
  update: "更新",
  later: "稍后",
};

/** In the page's language or, until the page has started, the one it is going to choose. */
export function words() {
  const { language } = savedSettings();
  const expected = language === "en" || language === "zh" ? language : navigator.language;
  const started = document.querySelector("html[data-screen]");
  const chinese = (started ? document.documentElement.lang : expected).startsWith("zh");
  return chinese ? { ...CHINESE, lang: "zh-Hans" } : { ...ENGLISH, lang: "en" };
}
