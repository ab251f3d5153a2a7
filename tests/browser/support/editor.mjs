import { idle, press } from "./browser.mjs";

export function editor(page) {
  return page.getByRole("textbox", { name: "Program", exact: true });
}

/** Replaces the whole program, as pasting over it would. */
export async function setProgram(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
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
