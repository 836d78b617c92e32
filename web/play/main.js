// The page's frame: its four views, its settings, and what a link asks for.

import { button, element, fill, find, withAttributes } from "../board/dom.js";
import { askForName } from "./dialogs.js";
import { droppedFiles } from "./files.js";
import { Game } from "./game.js";
import { GradeView } from "./grade_view.js";
import { tr, words } from "./language.js";
import { LearnView } from "./learn_view.js";
import { PlayView } from "./play_view.js";
import { ReplayView } from "./replay_view.js";
import { Setting } from "./storage.js";
import { progressBar, warning } from "./widgets.js";

/** @import { NamedFile, State } from "./types.js" */

/**
 * @typedef {object} PageView
 * @property {HTMLElement} element
 * @property {(sentence: string) => void} refuse
 * @property {(state: State) => void} [show]
 * @property {(files: NamedFile[]) => void} [takeFiles]
 * @property {(event: KeyboardEvent) => boolean} [takeKey]
 */

const root = document.documentElement;
const game = new Game();
const language = new Setting("language");
const theme = new Setting("theme");
/** @type {PageView | undefined} */
let current;
/** @type {() => void} */
let goPlay = () => {};

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  find("main").ariaBusy = String(isBusy);
}

function switchTheme() {
  const isDark = theme.value
    ? theme.value === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = theme.value = isDark ? "light" : "dark";
}

/** Builds the whole page afresh. The game stays as it is. @param {string} code */
async function build(code) {
  await game.speak(code);
  root.lang = code;
  const play = new PlayView(game);
  /** @type {[string, PageView][]} */
  const views = [
    [tr("Play"), play],
    [tr("Learn"), new LearnView(game, () => goPlay())],
    [tr("Replay"), new ReplayView(game)],
    [tr("Grade a class"), new GradeView()],
  ];
  const tabs = views.map(([title], place) => button("", title, () => open(place)));
  /** @param {number} chosen */
  const open = (chosen) => {
    current = views[chosen][1];
    views.forEach(([, view], place) => {
      view.element.hidden = place !== chosen;
      tabs[place].setAttribute("aria-current", place === chosen ? "page" : "false");
    });
    scrollTo(0, 0);
  };
  goPlay = () => open(0);

  const other = code === "pt" ? "en" : "pt";
  const name = button("name", game.player.value || tr("Your name"), () =>
    askForName(game).then(showName),
  );
  const showName = () => (name.textContent = game.player.value || tr("Your name"));
  fill(find("header"), [
    withAttributes(element("strong", "brand", "jogo"), { title: words().version }),
    element("nav", "", ...tabs),
    element(
      "div",
      "settings",
      name,
      withAttributes(
        button("", other.toUpperCase(), () => build((language.value = other))),
        { lang: other, "aria-label": other === "pt" ? "Português" : "English" },
      ),
      withAttributes(button("", "◐", switchTheme), { "aria-label": tr("Light or dark") }),
    ),
  ]);
  fill(find("main"), [...views.map(([, view]) => view.element), progressBar(game.engine)]);
  open(0);
  game.onRefusal = (sentence) => current?.refuse(sentence);
  game.onState = (state) => {
    play.show(state);
    if (current !== play) current?.show?.(state);
    showName();
  };
  // What the engine last said was in the other language.
  if (game.state) await game.refresh();
}

/** Does what the address asks, once: a reload then keeps to the game in this tab. */
async function followLink() {
  // URLSearchParams would read a plus as a space, but the parts are only percent-encoded.
  const link = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const preferred = link.get("lang") || language.value || navigator.language;
  const code = /^pt\b/i.test(preferred) ? "pt" : "en";
  if (link.get("lang")) language.value = code;
  if (!current || code !== root.lang) await build(code);
  goPlay();

  let refusal = "";
  const refuse = game.onRefusal;
  game.onRefusal = (sentence) => (refusal = sentence);
  const [puzzle, name] = [link.get("puzzle"), link.get("name")];
  if (name) await game.setPlayer(name, false);
  if (puzzle) await game.openLink(puzzle);
  if (!game.state) await game.start();
  game.onRefusal = refuse;
  if (refusal) refuse(refusal);
  else if (location.hash && game.isKept)
    history.replaceState(null, "", location.href.split("#")[0]);
}

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  if (!isTyping && !event.altKey && current?.takeKey?.(event)) event.preventDefault();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  try {
    const files = await droppedFiles(event.dataTransfer);
    if (!current?.takeFiles) goPlay();
    if (files.length > 0) current?.takeFiles?.(files);
  } catch {
    current?.refuse(tr("The browser would not read that folder. Choose it with the button."));
  }
});
addEventListener("beforeunload", (event) => {
  if (!game.isKept && game.state?.facts.moves) event.preventDefault();
});
addEventListener("hashchange", followLink);

game.onBusy = showBusy;
if (theme.value) root.dataset.theme = theme.value;
followLink().catch((failure) => fill(find("main"), [warning(failure.message)]));
