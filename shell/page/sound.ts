// The cabinets' sounds, synthesised so that there is nothing to download. Audio is not opened until the first
// one is asked for, which happens only after the player has turned sound on.

import { bridge } from "../bridge.ts";

interface Note {
  /** Seconds from the start of the sound. */
  at: number;
  length: number;
  /** In hertz. It slides to `to`, if that is given. */
  pitch: number;
  to?: number;
  wave?: OscillatorType;
  volume?: number;
}

/** Notes one after another, given in semitones above the C above middle C. */
function tune(semitones: number[], gap: number, length: number, wave: OscillatorType = "triangle"): Note[] {
  return semitones.map((step, index) => ({
    at: index * gap,
    length,
    pitch: 523.25 * 2 ** (step / 12),
    wave,
  }));
}

function ticks(count: number, start: number, gap: number, pitch: number): Note[] {
  return Array.from({ length: count }, (_, index) => ({
    at: start + index * gap,
    length: 0.025,
    pitch: pitch * (index % 2 === 0 ? 1 : 0.85),
    wave: "square",
    volume: 0.12,
  }));
}

/** A robot's syllables, each of which falls a little. */
function babble(semitones: number[]): Note[] {
  return tune(semitones, 0.11, 0.12, "sawtooth").map((note) => ({
    ...note,
    to: note.pitch * 0.8,
    volume: 0.4,
  }));
}

const lever: Note[] = [...ticks(4, 0, 0.03, 900), { at: 0.12, length: 0.12, pitch: 160, to: 60 }];

const sounds = new Map<string, Note[]>([
  ["lever", lever],
  ["spin", [...lever, ...ticks(24, 0.2, 0.065, 520)]],
  [
    "stop",
    [
      { at: 0, length: 0.13, pitch: 240, to: 70, wave: "triangle", volume: 1.4 },
      { at: 0, length: 0.03, pitch: 1300, wave: "square", volume: 0.15 },
    ],
  ],
  ["count", [{ at: 0, length: 0.11, pitch: 440, to: 330, wave: "triangle" }]],
  ["win", tune([0, 4, 7, 12], 0.075, 0.28)],
  ["jackpot", tune([0, 4, 7, 12, 7, 12, 16, 19, 16, 19, 24], 0.085, 0.36)],
  ["lose", tune([-8, -11, -15], 0.13, 0.26)],
  ["tie", tune([-5, -5], 0.12, 0.12)],
  ["gloat", babble([-12, -5, -8, -3, 0])],
  ["puzzle", babble([-3, -8, -10, -15, -6])],
  ["cash", tune([19, 24], 0.07, 0.2, "sine")],
]);

function playNote(audio: AudioContext, note: Note): void {
  const start = audio.currentTime + note.at;
  const end = start + note.length;
  const oscillator = new OscillatorNode(audio, { type: note.wave ?? "sine" });
  oscillator.frequency.setValueAtTime(note.pitch, start);
  if (note.to !== undefined) oscillator.frequency.exponentialRampToValueAtTime(note.to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(0.2 * (note.volume ?? 1), start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

export function installSound(): void {
  let audio: AudioContext | undefined;
  bridge.on("sound", (name) => {
    if (typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    // A browser suspends audio until the page has been used, and again when a phone is locked.
    if (audio.state !== "running") audio.resume().catch(() => {});
    for (const note of sounds.get(name) ?? []) playNote(audio, note);
  });
}
