import { IN_FIREFOX, idle, press } from "./browser.mjs";

export function editor(page) {
  return page.getByRole("textbox", { name: "Program", exact: true });
}

/** Replaces the whole program, in a page or a frame, as pasting over it would. */
export async function setProgram(page, text) {
  const { keyboard } = page.page?.() ?? page;
  await editor(page).click();
  await keyboard.press("ControlOrMeta+a");
  // Firefox's driver leaves a line break behind when it inserts text over a selection.
  if (IN_FIREFOX) await keyboard.press("Delete");
  await keyboard.insertText(text);
  await idle(page);
}

/** The whole program, including the lines that are scrolled out of sight. */
export function programText(page) {
  // As EditorView.findFromDOM does it.
  return editor(page).evaluate((content) => content.cmTile.root.view.state.doc.toString());
}

export function editorStatus(page) {
  return page.getByRole("group", { name: "Status" }).locator("p").textContent();
}

export async function chooseFromMenu(page, name) {
  await press(page, "More");
  await press(page, name);
}
