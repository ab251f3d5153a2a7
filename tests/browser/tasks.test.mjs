// From a teacher's pasted model answer to a student's score.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  control,
  downloaded,
  expectAccessible,
  newPage,
  openArcade,
  press,
  ROOT,
  visit,
} from "./support/arcade.mjs";
import { createCourse } from "./support/lms.mjs";
import { checkProgram, temporaryFolder } from "./support/packages.mjs";

const sample = (name) => readFileSync(join(ROOT, "tests/tasks/samples/grade-calculator", name), "utf8");
const field = (page, name) => page.getByLabel(name, { exact: true });
const told = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

async function pasteTask(t, model) {
  const page = await openArcade(t, "game=teachers");
  await press(page, "Make a task from your model answer");
  await field(page, "Name of the task").fill("Grades <7B>");
  await field(page, "Brief for students").fill("Turn a mark into a grade.");
  await field(page, "Model answer").click();
  await page.keyboard.insertText(model);
  return page;
}

async function take(t, page, button) {
  await press(page, "Done");
  await told(page, "Added");
  const file = await downloaded(page, () => press(page, button));
  const path = join(temporaryFolder(t), file.name);
  writeFileSync(path, file.bytes);
  return path;
}

test("a pasted model becomes a SCORM package that scores a student", async (t) => {
  const page = await pasteTask(t, sample("model.py"));
  await told(page, "The task is ready");
  await field(page, "Wording of: Says “A” when it should").fill("70 or more is an A");
  await field(page, "Marks for: Says “A” when it should").fill("85");
  await press(page, "Try slips in my model");
  await told(page, /The check fails (\d+) of \1 small slips/);
  const [result, dialog] = [
    await page.getByText(/^These fail/).boundingBox(),
    await page.getByRole("dialog").boundingBox(),
  ];
  assert.ok(result.y + result.height <= dialog.y + dialog.height);
  await expectAccessible(page);

  const lms = await createCourse(t, await take(t, page, "Download SCORM 1.2"), "moodle");
  const frame = await lms.launch(await newPage(t), "first");
  await press(frame, "Challenge");
  await frame.getByText("Turn a mark into a grade.").waitFor();
  await checkProgram(frame, sample("wrong-boundary.py"));
  await lms.until("first", ({ score }) => score > 0);
  assert.equal(lms.result("first").score, 50);
  await frame.getByText("70 or more is an A").first().waitFor();
  await checkProgram(frame, sample("right-ascending.py"));
  await lms.until("first", ({ score }) => score === 100);
});

test("a task that cannot be marked says why, and still has its brief and Hand in", async (t) => {
  const page = await pasteTask(t, 'mark = int(input("Mark: "))\n');
  await told(page, /cannot be marked.*prints nothing/);
  const path = await take(t, page, "Download HTML file");
  await told(page, "cannot be marked, so students get its brief and Hand in");

  const student = await newPage(t);
  await visit(student, pathToFileURL(path).href);
  await checkProgram(student, 'print("My try")\n');
  await student.getByText("Turn a mark into a grade.").waitFor();
  await control(student, "Hand in").waitFor();
});

test("a task from the shelf keeps the teacher's choices", async (t) => {
  const page = await openArcade(t, "game=teachers");
  await press(page, "Make a task from your model answer");
  await field(page, "Start from a ready-made task").selectOption({ label: "Times Table: A counting loop." });
  await told(page, "The task is ready");
  assert.equal(await field(page, "Uses a loop").inputValue(), "must");
  assert.ok(await field(page, "Marks for: Uses a subroutine").isHidden());
  await field(page, "Uses a subroutine").selectOption("must");
  assert.ok(await field(page, "Marks for: Uses a subroutine").isVisible());
  await press(page, "Done");
  await press(page, "Change Times Table");
  assert.equal(await field(page, "Uses a subroutine").inputValue(), "must");
  await press(page, "Done");
  await press(page, "Download SCORM 1.2");
  await told(page, "The task asks for a subroutine");
});

test("a message that the model gives only sometimes starts as required", async (t) => {
  const model = 'n = int(input("Books? "))\nif n >= 4:\n    print("Free post")\nprint("Cost:", n * 8)\n';
  const page = await pasteTask(t, model);
  await told(page, "The task is ready");
  assert.equal(await field(page, "Says “Free post” when it should").inputValue(), "must");
});

test("the teacher is warned of a line that no game reaches, until it is mended", async (t) => {
  const model = (first, second) =>
    `n = int(input("Laps? "))\nif n > ${first}:\n    print("Gold")\nelif n > ${second}:\n    print("Silver")\n`;
  const page = await pasteTask(t, model(10, 20));
  const warning = page.getByText("No game that was tried reaches line 5");
  await warning.waitFor();
  await field(page, "Model answer").fill(model(20, 10));
  await warning.waitFor({ state: "detached" });
  await told(page, "The task is ready");
});

test("a model answer that is dropped on the form goes in its box, and is no student's work", async (t) => {
  const page = await pasteTask(t, "");
  await field(page, "Model answer").evaluate((content, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "model.py"));
    content.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }),
    );
  }, sample("model.py"));
  await told(page, "The task is ready");
  await press(page, "Done");
  assert.equal(await control(page, "Mark a class").getAttribute("aria-selected"), "false");
});
