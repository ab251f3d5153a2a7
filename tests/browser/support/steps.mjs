import { shippedFile } from "./cabinet.mjs";

export const ENDINGS = { Pseudocode: "txt", Python: "py", Java: "java" };

/** From the briefs. The arcade works them out from each game's program. */
const FIGURES = {
  "fruit-machine": {
    count: 6,
    stakeNumber: 20,
    prizes: { pair: 50, "any-pair": 50, "three-alike": 100, bells: 500, "two-skulls": 100 },
  },
  "slot-machine": { count: 3, stakeNumber: 1, prizes: { pair: 1, "any-pair": 1, "three-alike": 10 } },
  "rock-paper-scissors": { count: 3 },
  "lizard-spock": { count: 5 },
  "mind-reader": { count: 3 },
  "guess-the-number": { count: 100 },
  "higher-or-lower": { count: 13 },
  "two-player-dice": { count: 6, times: 5 },
};
export const GAMES_WITH_STEPS = Object.keys(FIGURES);

/** Each step's title, and the starter as it is once that step has been written. */
export function stepsOf(game, language) {
  let lines = shippedFile(game, `starter.${ENDINGS[language]}`).split("\n");
  let earlier = [];
  return JSON.parse(shippedFile(game, "steps.json")).steps.map((step) => {
    const { count, stakeNumber, prizes, times } = FIGURES[game];
    const figures = {
      count,
      last: count - 1,
      stakeNumber,
      times,
      prizeNumber: prizes?.[step.id],
      points: step.id === "tie" ? 0.5 : 1,
      symbol: String(step.rules).split(" ")[2],
    };
    const fill = (text) => text.replace(/\{(\w+)\}/g, (_, name) => figures[name]);
    const own = step[language.toLowerCase()].filter((card) => !card.startsWith("!")).map(fill);
    const closes = earlier.at(-1) === own.at(-1) && !own.at(-1).startsWith(" ");
    const kept = closes ? earlier.slice(0, -1) : earlier;
    earlier = own.flatMap((card) => (card === "..." ? kept : card));

    const from = lines.findIndex((line) => line.includes(`: ${step.section}`));
    const to = lines.findIndex((line, index) => index > from && /^\s*(#|\/\/)/.test(line));
    const margin = lines[from].match(/^ */)[0];
    const code = earlier.flatMap((card) => card.split("\n")).map((line) => margin + line);
    lines = lines.toSpliced(from + 1, to - from - 1, ...code);
    return { title: fill(step.title), program: lines.join("\n") };
  });
}
