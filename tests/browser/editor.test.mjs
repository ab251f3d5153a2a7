import assert from "node:assert/strict";
import { test } from "node:test";
import { announcements, control, downloaded, idle, openArcade, press, reload } from "./support/arcade.mjs";
import { reply } from "./support/cabinet.mjs";
import { chooseFromMenu, editor, editorStatus, programText, setProgram } from "./support/editor.mjs";

const BLANK = "game=blank-page&view=edit";
const PYTHON = 'import random\n\ndef roll():\n    return random.randint(1, 6)\n\nprint(f"Rolled {roll()}")\n';
const cabinet = (page) => page.getByRole("region", { name: "Cabinet" });

async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    chooseFromMenu(page, "Open a file"),
  ]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  await page.locator("#toast").getByText(name).waitFor();
  await idle(page);
}

test("the editor is fetched when it is first needed, and a failure can be tried again", async (t) => {
  const page = await openArcade(t, "game=fruit-machine", { allowErrors: /ERR_FAILED/ });
  await page.route("**/editor.js", (route) => route.abort(), { times: 1 });
  await press(page, "Edit");
  await page.getByText("The editor could not be loaded.").waitFor();
  await press(page, "Try again");
  assert.match(await programText(page), /^\/\/ Fruit Machine/);
});

test("typing is indented and highlighted, the chart follows, and Run plays it", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, 'x = "😀é" + str(6 * 7)');
  await page.keyboard.type('\nif x != "" then\nprint("Got " + x)\nelse\nx = "none"\nendif');
  await idle(page);
  assert.deepEqual((await programText(page)).split("\n").slice(1), [
    'if x != "" then',
    '    print("Got " + x)',
    "else",
    '    x = "none"',
    "endif",
  ]);
  assert.deepEqual(await editor(page).locator(".code-number").allTextContents(), ["6", "7"]);
  const chart = page.getByRole("region", { name: "Chart of your program" });
  assert.match(await chart.textContent(), /Got /);

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\nprint(");
  await idle(page);
  assert.match(await editorStatus(page), /^Line 7: /);
  assert.equal(await editor(page).locator(".cm-lintRange-error, .cm-lintPoint-error").count(), 1);
  assert.match(await chart.textContent(), /Got /, "the chart keeps its last good state");

  await page.keyboard.type("1)");
  await page.keyboard.press("ControlOrMeta+Enter");
  await idle(page);
  assert.match(await cabinet(page).textContent(), /Got 😀é42/);
});

test("a long program's chart catches up when the typing stops", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, `${"// A long comment.\n".repeat(1200)}print("first")`);
  await page.keyboard.type('\nprint("second")');
  await page
    .getByRole("region", { name: "Chart of your program" })
    .getByText(/second/)
    .first()
    .waitFor();
});

test("a run-time error is shown at its line with the variables", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "array a = [1, 2]\nplace = 5\nprint(a[place])");
  await press(page, "Run");
  assert.match(await editorStatus(page), /^Line 3: .*\nVariables: a = \[1, 2\], +place = 5/);
});

test("an answer that loses its leading zeros gets one hint, and none when it is replayed", async (t) => {
  const page = await openArcade(t, BLANK);
  const hints = async () => (await announcements(page)).filter((text) => text.includes("zeros"));
  await setProgram(page, 'while true\n    print(input("Code?") + 1)\nendwhile');
  await press(page, "Run");
  await reply(page, "007");
  assert.match(await page.locator("#toast").textContent(), /^Line 2: The answer "007" .* put str/);
  await reply(page, "008");
  assert.equal((await hints()).length, 1);
  await reload(page);
  assert.deepEqual(await hints(), []);
});

test("an endless loop can be paused and looked at", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "n = 0\nwhile true\n    n = n + 1\nendwhile");
  await control(page, "Run").click();
  await page.getByRole("group", { name: "Status" }).getByRole("button", { name: "Pause" }).click();
  await idle(page);
  assert.match(page.url(), /view=inside/);
  // Pressing waits for the page to be idle, which it would never be with the loop running.
  await press(page, "Edit");
  assert.match(await editorStatus(page), /^Stopped/);
});

test("an endless loop can be stopped, and stays stopped until it is run again", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "while true\n    n = 1\nendwhile");
  await control(page, "Run").click();
  await page.getByRole("group", { name: "Status" }).getByRole("button", { name: "Stop" }).click();
  await idle(page);
  await press(page, "Play");
  assert.match(await cabinet(page).textContent(), /The program stopped/);
  await press(page, "Edit");
  assert.match(await editorStatus(page), /^Stopped/);
  await setProgram(page, "print(6 * 7)");
  await press(page, "Run");
  assert.match(await cabinet(page).textContent(), /42/);
});

test("tidy and reset can be undone", async (t) => {
  const page = await openArcade(t, BLANK);
  const original = await programText(page);
  const untidy = "// keep me\nx=1\nIF x==1 THEN\nprint(x)\nEND IF";
  await setProgram(page, untidy);
  await press(page, "Tidy");
  const tidied = await programText(page);
  assert.equal(tidied.trim(), "// keep me\nx = 1\nif x == 1 then\n    print(x)\nendif");
  await chooseFromMenu(page, "Reset to the original");
  assert.equal(await programText(page), original);
  await press(page, "Undo");
  assert.equal(await programText(page), tidied);
  await press(page, "Undo");
  assert.equal(await programText(page), untidy);
});

test("pasted Python and Java are recognised", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, PYTHON);
  await press(page, "Use Python");
  assert.ok(await control(page, "Python").isChecked());
  await press(page, "Run");
  assert.match(await cabinet(page).textContent(), /Rolled [1-6]/);
  await setProgram(
    page,
    "public class A {\n  public static void main(String[] args) {\n    System.out.println(1);\n  }\n}",
  );
  await press(page, "Use Java");
  assert.equal(await editorStatus(page), "Ready to run.");
});

test("choosing Python translates the game, which still plays on its cabinet", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit");
  const pseudocode = await programText(page);
  await press(page, "Python");
  assert.match(await programText(page), /^def /m);
  await press(page, "Run");
  await press(page, /^Spin/);
  await press(page, "Pseudocode");
  assert.equal(await programText(page), pseudocode);
});

test("a first program is translated too, unless it is Python already", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "roll = random(1, 6)\nprint(roll)");
  await press(page, "Python");
  assert.match(await programText(page), /randint\(1, 6\)/);
  await press(page, "Pseudocode");
  await setProgram(page, "half = 7 // 2\nprint(half)");
  await press(page, "Python");
  assert.equal(await programText(page), "half = 7 // 2\nprint(half)");
});

test("a program that prints a real is translated into Java that runs here", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "total = random(7, 7)\nprint(total / 2)");
  await press(page, "Java");
  assert.match(await page.locator("#toast").textContent(), /prints some values in its own way/);
  await press(page, "Run");
  assert.match(await cabinet(page).textContent(), /3\.5/);
});

test("a program with its own names and prompts plays on the cabinet", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit");
  const own = (await programText(page))
    .replace(/\bcredit\b/g, "purse")
    .replace(/\breel(\d)/g, "wheel$1")
    .replace("Spin for", "Another go at")
    .replace("purse = 100", "purse = 700");
  await setProgram(page, own);
  await press(page, "Run");
  assert.match(await cabinet(page).textContent(), /Balance: £7/);
  assert.equal(await control(page, /^Spin/).count(), 1);
});

test("files open in their own encoding and language, and download as they are", async (t) => {
  const page = await openArcade(t, BLANK, { size: [360, 640] });
  await openFile(page, "mine.py", Buffer.from('\ufeffprint("£1")\r\nprint(2)\r\n', "utf16le"));
  const file = await downloaded(page, () => chooseFromMenu(page, "Download"));
  assert.deepEqual([file.name, file.text], ["blank-page.py", 'print("£1")\nprint(2)\n']);

  const refused = [
    ["essay.docx", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\xff\xfe", "latin1"), /not plain text/],
    ["huge.txt", Buffer.alloc(2_000_000, "x"), /too large/],
  ];
  for (const [name, bytes, reason] of refused) {
    await openFile(page, name, bytes);
    assert.match(await page.locator("#toast").textContent(), reason);
  }
  assert.equal(await programText(page), file.text);

  await press(page, "Undo");
  const undone = await downloaded(page, () => chooseFromMenu(page, "Download"));
  assert.equal(undone.name, "blank-page.txt", "undo brings the language back too");
});

test("a file that is dropped on the editor itself takes the program's place", async (t) => {
  const page = await openArcade(t, BLANK);
  await editor(page).evaluate((content, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "roll.py"));
    content.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }),
    );
  }, PYTHON);
  await idle(page);
  assert.equal(await programText(page), PYTHON);
});

test("the reference's examples run without touching the program", async (t) => {
  const page = await openArcade(t, BLANK);
  const before = await programText(page);
  await press(page, "Help");
  const reference = page.getByRole("region", { name: "Language reference" });
  const paragraphs = await reference.locator("p").count();
  await reference.getByRole("button", { name: "Try it" }).first().click();
  await idle(page);
  assert.equal(await reference.locator("p").count(), paragraphs + 1);
  assert.equal(await programText(page), before);
});

test("Tab indents once the student is typing, and Escape then Tab leaves", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "x = 1");
  await page.keyboard.press("Tab");
  assert.equal(await editor(page).textContent(), "    x = 1");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await editor(page).and(page.locator(":focus")).count(), 0);
});
