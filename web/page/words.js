// The page's own messages, for before the game has loaded and after it has stopped.

import { readItem } from "./storage.js";

const RESUME = ["Reload to go on from the last saved move.", "重新载入后可从上次保存的一步继续。"];

/** Each message in English and in Chinese. `{}` stands for a detail. */
const WORDS = {
  loading: ["Loading… {}%", "正在载入…… {}%"],
  settingUp: ["Setting the table…", "正在摆棋……"],
  reload: ["Reload", "重新载入"],
  yourMove: ["● Your move · {}", "● 轮到你了 · {}"],
  done: ["Done", "完成"],
  cancel: ["Cancel", "取消"],
  copy: ["Copy", "复制"],
  chooseFile: ["Open a file", "打开文件"],
  copyThis: ["Copy this", "请复制下面的内容"],
  pasteHere: ["Paste a record or a link", "请粘贴棋谱或链接"],
  missing: [
    "Folkboard needs {}, which this browser lacks or has turned off. " +
      "Turn on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.",
    "Folkboard 需要 {}，但这个浏览器不支持或已将它关闭。请在设置里打开硬件加速，或换用新版的 Chrome、Edge、Firefox、Safari。",
  ],
  notLoaded: [
    "Folkboard could not be loaded ({}). Check the connection, and reload.",
    "Folkboard 载入失败（{}）。请检查网络后重新载入。",
  ],
  graphicsLost: [
    `The browser took the graphics away from Folkboard. ${RESUME[0]}`,
    `浏览器收回了图形资源。${RESUME[1]}`,
  ],
  stopped: [`Folkboard stopped unexpectedly. ${RESUME[0]}`, `Folkboard 意外停止了。${RESUME[1]}`],
  workerStopped: [`The computer player stopped unexpectedly. ${RESUME[0]}`, `电脑棋手意外停止了。${RESUME[1]}`],
};

/** @returns {string[]} */
export function preferredLanguages() {
  return [...navigator.languages];
}

/** @param {string} tag */
export function setLanguage(tag) {
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/**
 * @param {keyof typeof WORDS} id
 * @param {string | number} [detail]
 * @returns {string}
 */
export function say(id, detail = "") {
  return WORDS[id][Number(document.documentElement.lang.startsWith("zh"))].replace("{}", () => String(detail));
}

// Chooses the language in the same way as the game will, once it has loaded.
const chosen = /"language": "(\w+)"/.exec(readItem("folkboard.settings") ?? "")?.[1];
const wishes = [new URLSearchParams(location.search).get("lang"), chosen, ...preferredLanguages()];
setLanguage(wishes.find((tag) => /^(en|zh)\b/.test(tag ?? ""))?.startsWith("zh") ? "zh-Hans" : "en");
