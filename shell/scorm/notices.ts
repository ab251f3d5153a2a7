/** What the student is told of each condition of a visit, and what they are offered. */

import { nameOfProgram } from "./programs.ts";
import type { Visit } from "./visit.ts";

export type Offer =
  | "download"
  | "carryOn"
  | "fallBehind"
  | "useComputer"
  | "useCourse"
  | "dismiss"
  | "check"
  | "exit"
  | "exitAnyway";

export interface Notice {
  text: string;
  offers: Offer[];
  /** Work is at risk, or has been lost. */
  troubled?: boolean;
  /** Whatever the student did now could not be saved, so the arcade is put out of reach. */
  locks?: boolean;
}

const MOST_NAMES = 3;

function listed(names: string[]): string {
  const more = names.length > MOST_NAMES ? ["others"] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_NAMES), ...more]);
}

const trouble = (text: string, ...offers: Offer[]): Notice => ({
  text,
  offers: ["download", ...offers],
  troubled: true,
});

/** Undefined while all is well. */
export function noticeOf(visit: Visit): Notice | undefined {
  const notice = noticeOfCondition(visit);
  if (notice?.locks || visit.recovered.length === 0) return notice;
  const which = listed(visit.recovered.map(([key, record]) => nameOfProgram(key, record)));
  return {
    text: `Your course is missing changes that you made on this computer to ${which}. Which version do you want? The other stays in Settings, under Download my work.`,
    offers: ["useComputer", "useCourse"],
    locks: true,
  };
}

function noticeOfCondition({ condition, dropped, unsaved }: Visit): Notice | undefined {
  const noRoom = `Your course has no room for your latest ${listed(dropped)}. Your score is saved. Download your work before you leave.`;
  switch (condition) {
    case "saved":
    case "saving":
      return undefined;
    case "preview":
      return trouble("This is a preview, so nothing is saved. To be marked, go back and enter the activity.");
    case "review":
      return trouble(
        "Your course has opened this for review, so it may not keep changes or a better score. Download your work before you leave.",
      );
    case "unreachable":
      return trouble(
        "Your course cannot be reached, so nothing is being saved. Download your work, then open this from the course again.",
      );
    case "offline":
      return trouble(
        "You are offline, so nothing is being saved. Keep this page open until you are back online, or download your work.",
        "exit",
      );
    case "failing":
      return trouble(
        "Your course is not saving just now. You can carry on, but download your work before you leave.",
        "exit",
      );
    case "overflowing":
      return trouble(noRoom, "exit");
    case "away":
      return {
        text: `Welcome back. ${unsaved ? "Your last changes here are not saved yet. " : ""}Have you worked on this on another computer since you last used this page?`,
        offers: ["carryOn", "fallBehind"],
        locks: true,
      };
    case "behind":
      return {
        text: `You have newer work in another tab or on another computer. ${unsaved ? "Your last changes here are not saved. " : ""}Close this page, and open the activity from your course again.`,
        offers: ["download"],
        troubled: unsaved,
        locks: true,
      };
    case "closed":
      return dropped.length > 0
        ? { ...trouble(noRoom), locks: true }
        : {
            text: "Your work is saved, and you can leave this page. To go on, open the activity from your course again.",
            offers: [],
            locks: true,
          };
  }
}

/** What became of the last visit's work, if it is not all here. */
export function noticeOfLoss({ found }: Visit): Notice | undefined {
  if (found.damaged) {
    const text =
      "The course lost some of your saved work. If a program is missing, open a copy that you downloaded.";
    return trouble(text, "dismiss", "exit");
  }
  if (!found.overflowed) return undefined;
  const which = listed(found.dropped) || "programs";
  const text = `Last time, your course had no room for your latest ${which}. If a program is missing or old, open your download.`;
  return trouble(text, "dismiss", "exit");
}

export const UNCHECKED: Notice = {
  text: "You have not checked your latest changes, so they are not in your score.",
  offers: ["check", "exitAnyway"],
};

export const OPEN_ELSEWHERE =
  "If this is still open on another computer, close it there: it could replace your work.";
