/** Puts the marking page beside the teachers' other page, under a tab of its own. */

import { create } from "../../page/dom.ts";
import { addStyles } from "../../page/stylesheet.ts";
import { setUpTabs } from "../tabs.ts";
import { openDesk, redraw } from "./desk.ts";
import { givenByDrop } from "./dropped.ts";
import { root } from "./elements.ts";
import { ask } from "./engine.ts";
import { setUpIntake, take } from "./intake.ts";
import css from "./marking.css";
import { setUpOutputs } from "./outputs.ts";
import { setUpRoll } from "./roll.ts";
import { setUpRubric } from "./rubric.ts";
import { setUpStudent } from "./student.ts";
import { setUpViews } from "./views.ts";

const TAB_KEY = "glass-arcade-teachers-tab";
const MARKING = 1;

/** Not before the tab is opened: whoever only makes a package is spared the checking of a kept class. */
function start(): void {
  addStyles(ask("styles"));
  const opened = openDesk();
  setUpIntake(opened);
  setUpRoll();
  setUpStudent();
  setUpRubric();
  setUpOutputs();
  setUpViews();
}

/** So that a reload comes back to the same tab. Given no tab, it gives the last. */
function lastTab(tab?: number): number {
  try {
    if (tab !== undefined) sessionStorage.setItem(TAB_KEY, String(tab));
    return Number(sessionStorage.getItem(TAB_KEY) === String(MARKING));
  } catch {
    return 0;
  }
}

function tabFor(panel: HTMLElement, id: string, label: string): HTMLElement {
  const tab = create("button", { type: "button", id: `${id}-tab` }, label);
  tab.setAttribute("role", "tab");
  tab.setAttribute("aria-controls", id);
  panel.id = id;
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("aria-labelledby", tab.id);
  return tab;
}

function acceptDrops(page: HTMLElement, turnToMarking: () => void): void {
  // A file that is dropped on a dialog, such as a model answer, is no student's.
  const isOurs = (event: DragEvent) =>
    page.isConnected && !page.querySelector("dialog[open]") && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => isOurs(event) && root.classList.add("dragging"));
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || root.classList.remove("dragging"));
  const drop = (event: DragEvent) => {
    root.classList.remove("dragging");
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    event.stopPropagation();
    turnToMarking();
    take(givenByDrop(event.dataTransfer));
  };
  addEventListener("drop", drop, { capture: true });
}

/** `page` is the teachers' page, whose sheet becomes the first tab. */
export function addMarking(page: HTMLElement): void {
  addStyles(css);
  const sheet = page.querySelector(".sheet") as HTMLElement;
  const tabs = [
    tabFor(sheet, "t-packaging", "Put it in your course"),
    tabFor(root, "t-marking", "Mark a class"),
  ];
  const list = create("div", { className: "tabs tools" }, ...tabs);
  list.setAttribute("role", "tablist");
  list.setAttribute("aria-label", "Teachers' tools");
  sheet.before(list);
  sheet.after(root);
  let started = false;
  const show = setUpTabs(list, page, (tab) => {
    lastTab(tab);
    if (tab !== MARKING) return;
    (started ? redraw : start)();
    started = true;
  });
  show(lastTab());
  acceptDrops(page, () => show(MARKING));
}
