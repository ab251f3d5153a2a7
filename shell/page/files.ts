// Downloads, the clipboard, printing, and files that are chosen or dropped (web/platform/files.h).

import { bridge } from "../bridge.ts";
import { begin, track } from "./activity.ts";
import { requestFrame } from "./display.ts";
import { create, framed, plainButton } from "./dom.ts";
import { loadLazy, sayIfSlow } from "./load_lazy.ts";
import { toast } from "./messages.ts";
import { addStyles } from "./stylesheet.ts";

const LARGEST_FILE = 1024 * 1024;
const MOST_BYTES = 32 * LARGEST_FILE;
/** As in engine/packaging/package.h. */
const HAND_IN_EXTRAS = "hand-in-extras";
const LARGEST_PNG_SIDE = 16_000;
const MOST_PNG_PIXELS = 16_000_000;

// A sandbox drops a download without a word, and the page cannot find out whether it did.
const sandboxed = framed && window.origin === "null";

function offerToCopy(reason: string, text: string): void {
  const area = create("textarea", { value: text, readOnly: true });
  area.setAttribute("aria-label", "Text to copy");
  const dialog = create("dialog", { className: "copy-dialog", onclose: () => dialog.remove() });
  dialog.setAttribute("aria-label", "Copy this text");
  dialog.append(
    create("p", {}, reason),
    area,
    plainButton("Close", () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
  area.select();
}

export function download(name: string, mimeType: string, data: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([data as BlobPart], { type: mimeType }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (!sandboxed) return;
  if (data instanceof Blob || /zip|png/.test(mimeType)) {
    toast("If nothing was downloaded, the course page does not allow it.");
  } else {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    offerToCopy(`If ${name} was not downloaded, the course page does not allow it. Copy it from here.`, text);
  }
}

export async function copyText(text: string, done = "Copied."): Promise<void> {
  try {
    await track(navigator.clipboard.writeText(text));
    toast(done);
  } catch {
    offerToCopy("This page may not use the clipboard, so copy the text from here.", text);
  }
}

async function downloadPng(name: string, svg: string): Promise<void> {
  const image = create("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}` });
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    2,
    LARGEST_PNG_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PNG_PIXELS / (width * height)),
  );
  const canvas = create("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The picture is too large.");
  download(name, "image/png", blob);
}

const zipEntries: [string, string][] = [];

async function downloadZip(name: string, nextStep = ""): Promise<void> {
  const files = Object.fromEntries(zipEntries.splice(0));
  await sayIfSlow(loadLazy("zip"));
  if (nextStep) toast(nextStep);
  download(name, "application/zip", window.glassArcadeZip(files));
}

const pagesToPrint: string[] = [];

function print(paper: string): void {
  document.getElementById("print")?.remove();
  const parser = new DOMParser();
  const pages = pagesToPrint
    .splice(0)
    .map((svg) => parser.parseFromString(svg, "image/svg+xml").documentElement);
  const holder = document.body.appendChild(create("div", { id: "print" }, ...pages));
  addStyles(`@page { size: ${paper}; margin: 12mm }`);
  document.body.classList.add("printing");
  const finish = () => {
    holder.remove();
    document.body.classList.remove("printing");
  };
  addEventListener("afterprint", finish, { once: true });
  if (sandboxed) toast("If nothing is printed, the course page does not allow it.");
  // Printing blocks, so it waits until the frame is over.
  const end = begin();
  setTimeout(() => {
    window.print();
    end();
  });
}

/** A name, its bytes and any problem, for each file. */
async function readFiles(files: File[]): Promise<(string | Uint8Array)[]> {
  const fields: (string | Uint8Array)[] = [];
  let total = 0;
  for (const file of files) {
    try {
      if (file.size > LARGEST_FILE)
        throw new RangeError("It is over 1 MB, which is too large to be a program.");
      total += file.size;
      if (total > MOST_BYTES) throw new RangeError("Too much was chosen at once. The limit is 32 MB.");
      fields.push(file.name, new Uint8Array(await file.arrayBuffer()), "");
    } catch (error) {
      fields.push(file.name, "", error instanceof RangeError ? error.message : "It could not be read.");
    }
  }
  return fields;
}

function choose(): void {
  const input = create("input", { type: "file", multiple: true });
  input.onchange = async () => {
    bridge.send("files.chosen", ...(await track(readFiles([...(input.files ?? [])]))));
    requestFrame();
  };
  input.click();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail))];
  if (entry.name === HAND_IN_EXTRAS) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (batch.length === 0) return files;
    for (const child of batch) if (!child.name.startsWith(".")) files.push(...(await filesUnder(child)));
  }
}

async function readDrop(transfer: DataTransfer): Promise<(string | Uint8Array)[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry).catch(() => []) : [item.getAsFile() as File];
  });
  return readFiles((await Promise.all(found)).flat());
}

function installDropping(): void {
  let dropped: (string | Uint8Array)[] = [];
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    // Otherwise the browser would leave the game to show the file.
    event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    dropped = await track(readDrop(event.dataTransfer));
    requestFrame();
    // If the next frame does not take them, no view wants them.
    requestAnimationFrame(() => dropped.splice(0));
  });
  bridge.on("files.takeDrop", () => {
    if (dropped.length > 0) bridge.send("files.dropped", ...dropped.splice(0));
  });
}

export function installFiles(): void {
  const decoder = new TextDecoder();
  bridge.onBytes("files.download", (name, type, bytes) =>
    download(decoder.decode(name), decoder.decode(type), bytes),
  );
  bridge.on("files.png", (name, svg) =>
    track(downloadPng(name, svg)).catch(() =>
      toast("The picture could not be made here. Download the SVG instead."),
    ),
  );
  bridge.on("files.zipEntry", (name, text) => zipEntries.push([name, text]));
  bridge.on("files.zip", (name, nextStep) =>
    track(downloadZip(name, nextStep)).catch((error) => toast(error.message)),
  );
  bridge.on("files.copy", (text) => copyText(text));
  bridge.on("files.page", (svg) => pagesToPrint.push(svg));
  bridge.on("files.print", print);
  bridge.on("files.choose", choose);
  installDropping();
}
