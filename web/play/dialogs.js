// The ways to get a game, and to hand one in.

import { button, element, withAttributes } from "../board/dom.js";
import { download, fileButton } from "./files.js";
import { capitalised, gameTitle, tr, words } from "./language.js";
import { keptGames, Setting } from "./storage.js";
import { ask, choice, closeDialog, field } from "./widgets.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export async function askForNewPuzzle(game) {
  const { games, levels } = words();
  const last = new Setting("level");
  const facts = game.state?.facts;
  const name = choice(
    Object.fromEntries(games.map((info) => [info.name, capitalised(info.name)])),
    facts?.game ?? "",
  );
  const level = choice(levels, last.value || "easy");
  const size = withAttributes(element("input"), { placeholder: tr("usual"), size: 8 });
  const rules = element("p", "quiet");
  const describe = () => {
    rules.textContent = games[name.selectedIndex].rules;
    size.value = facts?.game === name.value ? `${facts.rows}x${facts.columns}` : "";
  };
  name.addEventListener("change", describe);
  describe();
  const fields = element(
    "div",
    "row",
    field(tr("Game"), name),
    field(tr("Level"), level),
    field(tr("Size"), size),
  );
  if (!(await ask(tr("New puzzle"), [fields, rules], tr("Play")))) return;
  last.value = level.value;
  const sides = size.value.replace(/\s/g, "").replace("×", "x");
  game.perform(["new", name.value, sides, level.value].filter(Boolean).join(" "));
}

/** @param {Game} game */
export async function askToOpen(game) {
  const text = withAttributes(element("textarea"), { rows: 7, spellcheck: false, required: "" });
  const chooser = fileButton(tr("Choose a file…"), ([file]) => {
    closeDialog();
    game.openFile(file);
  });
  const content = [
    field(tr("Paste a puzzle, a game ID or a link to one"), text),
    element("div", "row", chooser, element("span", "quiet", tr("A puzzle, a save or a .jlog."))),
  ];
  if (await ask(tr("Open"), content, tr("Open"))) game.openText(text.value);
}

/** @param {Game} game */
export async function showKeptGames(game) {
  const rows = (await keptGames()).map((kept) => {
    const when = new Date(kept.time).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const details = [kept.solved ? tr("solved") : tr("unfinished"), when, kept.player];
    const open = button("link", gameTitle(kept), () => {
      closeDialog();
      game.openKept(kept.name);
    });
    const remove = button("", tr("Delete"), async () => {
      const doubt = element(
        "p",
        "",
        tr("Its log cannot be brought back, unless you downloaded it."),
      );
      if (await ask(tr("Delete this game?"), [doubt], tr("Delete"))) {
        if (await game.deleteKept(kept.name)) row.remove();
      }
    });
    remove.disabled = kept.name === game.state?.facts.name;
    /** @type {HTMLElement} */
    const row = element(
      "li",
      "row apart",
      element("div", "", open, element("p", "quiet", details.filter(Boolean).join(" · "))),
      remove,
    );
    return row;
  });
  const none = element("p", "", tr("This browser keeps no game."));
  ask(tr("Your games"), [rows.length > 0 ? element("ul", "stack kept", ...rows) : none]);
}

/** False if the player gave none. @param {Game} game */
export async function askForName(game) {
  const name = withAttributes(element("input"), {
    value: game.player.value,
    required: "",
    pattern: ".*\\S.*",
    autocomplete: "name",
  });
  const use = tr("It goes in the log, for your teacher. A game that has a name keeps it.");
  const content = [field(tr("Name"), name), element("p", "quiet", use)];
  return (await ask(tr("Your name"), content, tr("Continue"))) && game.setPlayer(name.value.trim());
}

/** @param {Game} game */
export async function handIn(game) {
  if (game.state?.facts.player === "" && !(await askForName(game))) return;
  if (!game.state) return;
  const { player, game: kind, name } = game.state.facts;
  const who = player.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
  download(`${who}-${kind}-${name.slice(-8)}.jlog`, game.log);
}

/** @param {Game} game */
export async function askToSolve(game) {
  const cost = tr("The cells that it fills in will never count as yours, even if you undo it.");
  if (await ask(tr("Show the solution?"), [element("p", "", cost)], tr("Solve"))) game.perform("R");
}
