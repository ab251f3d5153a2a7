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
  return editor(page).evaluate((content) => {
    content.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    const clipboardData = new DataTransfer();
    content.focus();
    content.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
}

export function editorStatus(page) {
  return page.getByRole("group", { name: "Status" }).locator("p").textContent();
}

export async function chooseFromMenu(page, name) {
  await press(page, "More");
  await press(page, name);
}
