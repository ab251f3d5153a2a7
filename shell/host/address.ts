// The page's address: where the student is, and links, which carry a program and a playthrough in the fragment.

import { bridge } from "../bridge.ts";
import { track } from "../page/activity.ts";
import { framed } from "../page/dom.ts";
import { copyText } from "../page/files.ts";
import { WRITING, waitForPart } from "../page/parts.ts";

const LINK_PREFIX = "#link=";
const LARGEST_RECORD = 4 * 1024 * 1024;
let followingAddress = false;

async function pack(record: string): Promise<string> {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let record = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    record += part.value;
    if (record.length > LARGEST_RECORD) throw new RangeError("The link holds too much.");
  }
  return record;
}

async function copyLink(record: string): Promise<void> {
  const page = location.href.split(/[?#]/)[0];
  await copyText(
    page + LINK_PREFIX + (await pack(record)),
    "Link copied. It holds this program and this game so far.",
  );
}

function show(game: string, view: string, title: string): void {
  document.title = title ? `${title} – Glass Arcade` : "Glass Arcade";
  const url = new URL(location.href);
  const movedGame = (url.searchParams.get("game") ?? "") !== game;
  for (const [name, value] of Object.entries({ game, view: view === "play" ? "" : view })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.hash = "";
  try {
    // In a frame, Back belongs to the course page.
    if (movedGame && !framed && !followingAddress) history.pushState(null, "", url);
    else history.replaceState(null, "", url);
  } catch {
    // A sandbox or an inlined page may not change its address, and plays as well without.
  }
}

async function followAddress(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const packed = location.hash.startsWith(LINK_PREFIX) ? location.hash.slice(LINK_PREFIX.length) : undefined;
  // The engine tells the student that an empty record is a damaged link.
  const record = packed === undefined ? undefined : await unpack(packed).catch(() => "");
  // The link stays in the address meanwhile, so a reload does not lose it.
  if (record) await waitForPart(WRITING);
  followingAddress = true;
  bridge.send("app.go", query.get("game") ?? "", query.get("view") ?? "");
  if (record !== undefined) bridge.send("link.open", record);
  followingAddress = false;
}

export function startAddress(): Promise<void> {
  bridge.on("address.show", show);
  bridge.on("link.copy", (record) => track(copyLink(record)));
  addEventListener("popstate", () => track(followAddress()));
  return followAddress();
}
