/** A script for the page that saves a program as the student's own, as if from an earlier visit. */
export function savedProgram(text, { game = "blank-page", language = "pseudocode" } = {}) {
  const fields = { id: "game", title: "", original: "", was: "pseudocode", language, text };
  const lines = Object.entries(fields).map(
    ([name, value]) => `${name} ${Buffer.byteLength(value)}:${value}\n`,
  );
  const record = `draft 1\n${lines.join("")}end`;
  return `localStorage.setItem("glass-arcade::draft/${game}/game", ${JSON.stringify(record)})`;
}

export async function status(page) {
  return (await page.getByRole("group", { name: "Status" }).locator("p").allTextContents()).join(" | ");
}

export function variables(page) {
  return page.getByRole("group", { name: "Variables and calls" }).getByRole("listitem").allTextContents();
}

export function calls(page) {
  return page.getByRole("group", { name: "Variables and calls" }).getByRole("heading").allTextContents();
}
