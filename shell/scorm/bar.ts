/**
 * The strip that tells the student whether the course has their work. It is above the arcade, because the lower
 * half of an LMS's frame is often off the screen.
 */

import { byId, create } from "../page/dom.ts";
import { addStyles } from "../page/stylesheet.ts";
import css from "./bar.css";
import { noticeOf, noticeOfLoss, type Offer, OPEN_ELSEWHERE, UNCHECKED } from "./notices.ts";
import type { Visit } from "./visit.ts";

interface Actions {
  download(): void;
  check(): void;
  exit(): void;
}

export function showBar(visit: Visit, graded: boolean, actions: Actions): void {
  let loss = noticeOfLoss(visit);
  let exiting = false;

  function button(label: string, act: () => void): HTMLButtonElement {
    function onclick(): void {
      exiting = false;
      act();
      draw();
    }
    return create("button", { type: "button", onclick }, label);
  }
  const buttons: Record<Offer, HTMLButtonElement> = {
    carryOn: button("No, carry on here", () => visit.carryOn()),
    fallBehind: button("Yes", () => visit.fallBehind()),
    useComputer: button("This computer’s", () => visit.choose("computer")),
    useCourse: button("The course’s", () => visit.choose("course")),
    dismiss: button("OK", () => {
      loss = undefined;
    }),
    download: button("Download my work", actions.download),
    check: button("Check now", actions.check),
    exit: button("Save and exit", () => {
      exiting = visit.unchecked !== undefined && !noticeOf(visit);
      if (exiting) visit.save();
      else actions.exit();
    }),
    exitAnyway: button("Exit without checking", actions.exit),
  };
  buttons.check.className = "check";

  const news = create("span", { role: "status" });
  // These change too often to be announced.
  const saving = create("span", { className: "saving" });
  const score = create("span");
  const bar = create(
    "section",
    { className: "course-bar", tabIndex: -1 },
    create("p", {}, news, saving, score),
    ...Object.values(buttons),
  );
  bar.setAttribute("aria-label", "Your course");

  function standing(): string {
    if (visit.grade !== undefined) return ` Score: ${visit.grade}/100.`;
    return graded && visit.condition !== "behind" ? " No score yet." : "";
  }

  function draw(): void {
    const { condition, unchecked } = visit;
    exiting &&= unchecked !== undefined;
    const notice = noticeOf(visit) ?? (exiting ? UNCHECKED : loss);
    if (news.textContent !== (notice?.text ?? "")) news.textContent = notice?.text ?? "";
    saving.textContent = notice ? "" : condition === "saved" ? "Saved to your course." : "Saving…";
    score.textContent = notice && condition !== "closed" && condition !== "behind" ? "" : standing();
    if (!notice && unchecked) score.append(" Changes not checked.");
    if (!notice && visit.mayBeOverwritten) score.append(` ${OPEN_ELSEWHERE}`);

    const focused = document.activeElement;
    const offers = notice?.offers ?? (unchecked ? ["check", "exit"] : ["exit"]);
    for (const [offer, element] of Object.entries(buttons)) element.hidden = !offers.includes(offer as Offer);
    bar.classList.toggle("troubled", notice?.troubled === true);
    bar.classList.toggle("asking", notice !== undefined);
    byId("stage").inert = notice?.locks === true;
    // On the bar and not on a button, where a key meant for the editor would answer the question.
    if (document.hasFocus() && focused?.closest("[inert], [hidden]")) bar.focus();
  }

  visit.onChange = draw;
  addStyles(css);
  document.body.prepend(bar);
  draw();
}
