/** The form of each shipped game. tests/browser/variants.test.mjs finds any figure that one of them misses. */

import type { Form, Rewrite, Values } from "./variant.ts";

const NUMBER_WORDS = "no one two three four five six seven eight nine ten".split(" ");
const word = (count: number) => NUMBER_WORDS[count] ?? String(count);
const pence = (amount: number) =>
  amount < 100 ? `${amount}p` : `£${amount % 100 === 0 ? amount / 100 : (amount / 100).toFixed(2)}`;
const plural = (name: string) =>
  `${name
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(?<=l|[eo]a)f$|(?<=i)fe$/, "ve")
    .replace(/(s|x|z|ch|sh)$/, "$1e")}s`;
const quoted = (names: string[]) => names.map((name) => `"${name}"`).join(", ");
const anyOf = (names: string[]) => `${names.slice(0, -1).join(", ")} or ${names[names.length - 1]}`;
const when = (holds: boolean, ...rewrites: Rewrite[]) => (holds ? rewrites : []);
const form = <Own extends Values>(own: Form<Own>) => own as unknown as Form;

const draws = ({ length }: string[]) => [
  `random(0, ${length - 1})`,
  `random(1, ${length - 1})`,
  `nextInt(${length})`,
];
const tooPoor = (credit: number, stake: number) =>
  credit < stake ? "The opening credit must pay for at least one go." : "";

const fruitMachine = form({
  shipped: {
    credit: 100,
    stake: 20,
    pair: 50,
    triple: 100,
    jackpot: 500,
    penalty: 100,
    symbols: ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"],
  },
  fields: {
    credit: { label: "Opening credit, in pence", range: [1, 10_000] },
    stake: { label: "Cost of a go, in pence", range: [1, 10_000] },
    pair: { label: "Prize for two alike, in pence", range: [1, 100_000] },
    triple: { label: "Prize for three alike, in pence", range: [1, 100_000] },
    jackpot: { label: "Jackpot, in pence", range: [1, 100_000] },
    penalty: { label: "Unlucky pair's cost, in pence", range: [1, 10_000] },
    symbols: {
      label: "Symbols",
      range: [3, 8],
      hint: "The second pays the jackpot, and the last is unlucky.",
    },
  },
  conflict: ({ credit, stake }) => tooPoor(credit, stake),
  phrases: ({ credit, stake, pair, triple, jackpot, penalty, symbols }) => [
    `starts with ${pence(credit)}`,
    `credit = ${credit}`,
    `STAKE = ${stake}`,
    `credit - ${stake}`,
    `credit < ${stake}`,
    `Three alike pay ${pence(triple)}`,
    `Three alike! You win ${pence(triple)}`,
    `cost ${pence(penalty)}`,
    `You lose ${pence(penalty)}`,
    `min(balance, ${penalty})`,
    `credit - ${penalty}`,
    ...[stake, pair, jackpot].map(pence),
    ...[pair, triple, jackpot].flatMap((prize) => [`balance, ${prize},`, `credit + ${prize}`]),
    quoted(symbols),
    anyOf(symbols),
    `the ${word(symbols.length)} symbols`,
    `Once in ${symbols.length ** 3} goes`,
    ...draws(symbols),
    ...[symbols[1], symbols[2], symbols[symbols.length - 1]].flatMap((name) => [name, plural(name)]),
  ],
});

const slotMachine = form({
  shipped: { credit: 5, stake: 1, pair: 1, jackpot: 10, symbols: ["Bar", "Cherry", "Dollar"] },
  fields: {
    credit: { label: "Opening balance, in euros", range: [1, 1000] },
    stake: { label: "Cost of a spin, in euros", range: [1, 1000] },
    pair: { label: "Prize for two alike, in euros", range: [1, 10_000] },
    jackpot: { label: "Prize for three alike, in euros", range: [1, 10_000] },
    symbols: { label: "Symbols", range: [3, 8] },
  },
  conflict: ({ credit, stake }) => tooPoor(credit, stake),
  phrases: ({ credit, stake, pair, jackpot, symbols }) => {
    const shouted = symbols.map((name) => name.toUpperCase());
    return [
      `starts with €${credit}`,
      `balance = ${credit}`,
      `COST = ${stake}`,
      `€${stake}`,
      `PAIR_PRIZE = ${pair}`,
      `JACKPOT = ${jackpot}`,
      `€${jackpot}`,
      quoted(shouted),
      anyOf(symbols),
      ...draws(symbols),
      ...shouted.slice(0, 3),
    ];
  },
  rewrites: ({ stake, pair, jackpot, symbols }) => [
    ...when(pair !== stake, { find: "give the €1 back", replace: `pay €${pair}` }),
    ...when(stake > 1, { find: "At €0 the game ends", replace: `Below €${stake} the game ends` }),
    ...when(stake !== 1 || pair !== 1 || jackpot !== 10 || symbols.length !== 3, {
      find: "This machine loses money: the player has the edge. ",
      replace: "",
    }),
  ],
});

const TIES: [number, string][] = [
  [0.5, "half a point each"],
  [0, "nothing"],
  [1, "1 point each"],
];
const tieWords = (tie: number) => TIES.find(([points]) => points === tie)?.[1];

function roundRewrites(rounds: number): Rewrite[] {
  const count = `${word(rounds)} round${rounds === 1 ? "" : "s"}`;
  const reminder = (file: string, find: string, mark: string) => ({
    file,
    find,
    replace: `${find}${mark} TODO: stop after ${count}.\n`,
  });
  return [
    { find: "Keep playing, round after round.", replace: `The game ends after ${count}.` },
    { find: "Play goes on, round after round", replace: `The game ends after ${count}` },
    { file: "solution", find: "\nhuman = askMove()\n", replace: "\nrounds = 0\nhuman = askMove()\n" },
    {
      file: "solution",
      find: "    human = askMove()\nendwhile",
      replace: `    rounds = rounds + 1
    if rounds == ${rounds} then
        human = "quit"
    else
        human = askMove()
    endif
endwhile`,
    },
    reminder("starter.txt", "computerScore = 0.0\n", "//"),
    reminder("starter.py", "computer_score = 0.0\n", "#"),
    reminder("starter.java", "computerScore = 0.0;\n", "        //"),
  ];
}

const hands = form({
  shipped: { tie: 0.5, scores: 1, rounds: 0 },
  fields: {
    tie: { label: "A tie scores", options: TIES },
    scores: {
      label: "Keeping score is",
      options: [
        [1, "required"],
        [0, "optional"],
      ],
    },
    rounds: {
      label: "Rounds",
      // The marker follows a game for fewer than ten.
      options: [[0, "no limit"], ...[1, 3, 5, 7, 9].map((count): [number, string] => [count, String(count)])],
    },
  },
  phrases: ({ tie }) => [`tie scores ${tieWords(tie)}`, `give ${tieWords(tie)}`],
  rewrites: ({ tie, scores, rounds }) => [
    ...when(
      tie !== 0.5,
      { find: "humanScore + 0.5", replace: "humanScore + TIE_POINTS" },
      { find: "computerScore + 0.5", replace: "computerScore + TIE_POINTS" },
      { file: "solution", find: "array moves", replace: `const TIE_POINTS = ${tie}\narray moves` },
    ),
    ...when(rounds > 0, ...roundRewrites(rounds)),
    ...when(
      scores === 0,
      { find: "- A win scores", replace: "- You need not keep score. If you do, a win scores" },
      { find: "who won, and both scores", replace: "and who won" },
      { find: "A winning move scores 1 for the human", replace: "A winning move wins for the human" },
      { find: "A losing move scores 1 for the computer", replace: "A losing move wins for the computer" },
      { file: "game.json", find: "A tie scores half a point each", replace: "The same move is a tie" },
    ),
  ],
  drops: ({ scores }) => (scores === 0 ? ["start", "showsTotal"] : []),
});

const guessTheNumber = form({
  shipped: { highest: 100 },
  fields: { highest: { label: "Highest number", range: [5, 999] } },
  phrases: ({ highest }) => [
    `1 to ${highest}`,
    `random(1, ${highest})`,
    `random(1, ${highest - 1})`,
    `<= ${highest}`,
    `< ${highest}`,
    `secret = ${Math.ceil(highest / 2)}`,
  ],
});

const higherOrLower = form({
  shipped: { highest: 13, points: 1 },
  fields: {
    highest: { label: "Highest card", range: [4, 20] },
    points: { label: "Points for a right call", range: [1, 100] },
  },
  phrases: ({ highest, points }) => [
    `1 to ${highest}`,
    `(1, ${highest})`,
    `(1, ${highest - 1})`,
    `nextInt(${highest})`,
    `scores ${points} point${points === 1 ? "" : "s"}`,
    `score + ${points}`,
    `score = ${points}`,
  ],
});

const twoPlayerDice = form({
  shipped: { rounds: 5, bonus: 10, penalty: 5 },
  fields: {
    rounds: { label: "Rounds", range: [2, 8] },
    bonus: { label: "An even total adds", range: [1, 50] },
    penalty: { label: "An odd total takes away", range: [4, 50] },
  },
  phrases: ({ rounds, bonus, penalty }) => [
    `${word(rounds)} rounds`,
    `${word(rounds).replace(/^./, (first) => first.toUpperCase())} rounds`,
    `turn = 1 to ${rounds}`,
    `turn = 1 to ${rounds - 1}`,
    `score + ${bonus}`,
    `${bonus} more`,
    `add ${bonus}`,
    `score - ${penalty}`,
    `${penalty} away`,
    `take ${penalty}`,
  ],
});

export const FORMS: Record<string, Form | undefined> = {
  "fruit-machine": fruitMachine,
  "slot-machine": slotMachine,
  "rock-paper-scissors": hands,
  "lizard-spock": hands,
  "mind-reader": hands,
  "guess-the-number": guessTheNumber,
  "higher-or-lower": higherOrLower,
  "two-player-dice": twoPlayerDice,
};
