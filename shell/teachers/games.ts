/** Step 1: the list of games, and adding one from a folder. */

import { create } from "../page/dom.ts";
import { part, tell } from "./elements.ts";
import { checkGame, describeMistake, type Entry, type Files } from "./engine.ts";
import { editGame } from "./game_editor.ts";
import { allEntries, changePlan, findBuiltIn, findOwn, keepOwn, onChangeElsewhere, plan } from "./plan.ts";
import { editTask, isPlainTask } from "./tasks/form.ts";
import { editVariant, hasForm, isByForm } from "./variants/dialog.ts";
import { briefWarning } from "./variants/versions.ts";

const MAX_FILES = 100;
const MAX_BYTES = 1_000_000;

/** The list is drawn afresh when its dialog closes, so the focus is given back by the button's name. */
function dialogButton(label: string, name: string, open: () => Promise<unknown>): HTMLElement {
  const button = create("button", { type: "button", className: "small" }, label);
  button.setAttribute("aria-label", name);
  button.onclick = async () => {
    await open().catch(tellFailure);
    drawGames();
    const buttons = [...part("games").querySelectorAll("button")];
    (buttons.find((each) => each.getAttribute("aria-label") === name) ?? part("add")).focus();
  };
  return button;
}

const tellFailure = (error: Error) => tell("games-note", error.message, "bad");

async function addGame(make: () => Promise<Entry | undefined>): Promise<void> {
  // The first game is ticked only so that the page starts with something to download.
  const untouched = plan.own.length === 0 && plan.chosen.join() === allEntries()[0].id;
  const entry = await make();
  if (entry && untouched) changePlan({ chosen: [entry.id] });
  if (entry) tell("games-note", `Added ${entry.title}.`);
}

function tile(entry: Entry): HTMLElement {
  const { id, title, blurb } = entry;
  const box = create("input", { type: "checkbox", checked: plan.chosen.includes(id) });
  box.onchange = () =>
    changePlan({ chosen: box.checked ? [...plan.chosen, id] : plan.chosen.filter((other) => other !== id) });
  const item = create(
    "li",
    {},
    create("label", { className: "tick" }, box, create("span", {}, create("b", {}, title), " ", blurb)),
  );
  if (!entry.files) return item;

  const footer = create("div", { className: "row" });
  if (hasForm(id)) {
    const name = `New version of ${findBuiltIn(id)?.title}`;
    footer.append(dialogButton("New version", name, () => addGame(() => editVariant({ id, title, blurb }))));
  }
  const edit = isByForm(entry) ? editVariant : isPlainTask(entry) ? editTask : editGame;
  footer.append(dialogButton("Change", `Change ${title}`, () => edit(entry)));
  if (findOwn(id)) {
    const fault =
      "mistake" in checkGame(entry.files) ? "Has a mistake" : briefWarning(entry) && "Check the brief";
    const label = fault || (findBuiltIn(id) ? "Changed" : "Your game");
    footer.append(create("span", { className: fault ? "badge bad" : "badge" }, label));
  }
  item.append(footer);
  return item;
}

function drawGames(): void {
  part("games").replaceChildren(...allEntries().map(tile));
}

/** Reads the folder's text files. Throws an error whose message is for the teacher. */
async function readFolder(chosen: File[]): Promise<Files> {
  const inside = (file: File) => file.webkitRelativePath.split("/").slice(1).join("/");
  const wanted = chosen.filter((file) => !/(^|\/)\./.test(inside(file)));
  if (!wanted.some((file) => inside(file) === "game.json")) {
    throw new Error(
      "That folder has no game.json. To start a game, change one above and download its folder.",
    );
  }
  if (wanted.length > MAX_FILES || wanted.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new Error(
      `A game's folder holds at most ${MAX_FILES} files and 1 MB. Take out what it does not use.`,
    );
  }
  const texts = await Promise.all(wanted.map(async (file) => [inside(file), await file.text()]));
  return Object.fromEntries(texts.filter(([, text]) => !text.includes("\0")).sort());
}

function add(entry: Entry): void {
  const remembered = keepOwn(entry);
  drawGames();
  const forgetful = " This browser will not remember it, so add it again next time.";
  tell("games-note", `Added ${entry.title}.${remembered ? "" : forgetful}`);
}

/** The answers to the question that is being asked, if one is. */
const answers = create("div", { className: "row" });

function askToReplace(own: Entry, entry: Entry): void {
  function answer(label: string, act: () => void): HTMLElement {
    function onclick(): void {
      answers.remove();
      part("add").focus();
      act();
    }
    return create("button", { type: "button", className: "small", onclick }, label);
  }
  const keep = answer("Keep mine", () => tell("games-note", `Kept your ${own.title}.`));
  answers.replaceChildren(
    keep,
    answer("Replace mine", () => add(entry)),
  );
  const question = `You have your own ${own.title} here, and the folder's is different. Replace yours? To keep a copy, press Change and download its folder first.`;
  tell("games-note", question, "bad");
  part("games-note").after(answers);
  keep.focus();
}

function sameFiles(one: Files = {}, other: Files = {}): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

async function addFolder(chosen: File[]): Promise<void> {
  answers.remove();
  const result = checkGame(await readFolder(chosen));
  if ("mistake" in result) throw new Error(describeMistake(result.mistake));
  const own = findOwn(result.entry.id);
  if (own && !sameFiles(own.files, result.entry.files)) askToReplace(own, result.entry);
  else add(result.entry);
}

function setUpNewTask(): void {
  const button = create(
    "button",
    { type: "button", className: "primary" },
    "Make a task from your model answer",
  );
  part("add").before(button);
  button.onclick = async () => {
    await addGame(editTask).catch(tellFailure);
    drawGames();
    button.focus();
  };
}

export function setUpGames(): void {
  drawGames();
  onChangeElsewhere(drawGames);
  setUpNewTask();
  const picker = part<HTMLInputElement>("folder");
  part("add").onclick = () => picker.click();
  picker.onchange = async () => {
    await window.glassArcade
      .track(addFolder([...(picker.files ?? [])]))
      .catch((error) => tell("games-note", error.message, "bad"));
    // Otherwise the same folder could not be chosen again once it is mended.
    picker.value = "";
  };
}
