// The one way between the shell and the C++ (web/platform/bridge.h): named messages of strings.

export interface Engine {
  HEAPU8: Uint8Array;
  canvas: HTMLCanvasElement;
  _bridgeString(size: number): number;
  _bridgeCall(): number;
  /** From tools/unpack_wasm.js, as are the paytables. Parts must be added in order. */
  addPart(part: unknown): Promise<void>;
  paytables: Record<string, string | undefined>;
}

type Data = string | Uint8Array;
type Handler<Argument> = (...args: Argument[]) => unknown;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const handlers = new Map<string, Handler<Uint8Array>>();
let engine: Engine | undefined;

function write(target: Engine, data: Data): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  const address = target._bridgeString(bytes.length);
  target.HEAPU8.set(bytes, address);
}

function read(source: Engine, span: number): Uint8Array {
  const [start, size] = new Uint32Array(source.HEAPU8.buffer, span, 2);
  return source.HEAPU8.slice(start, start + size);
}

export const bridge = {
  /** Answers `platform::send(topic, ...)`. A string or bytes that the handler returns is the reply. */
  on(topic: string, handler: Handler<string>): void {
    handlers.set(topic, (...args) => handler(...args.map((bytes) => decoder.decode(bytes))));
  },

  onBytes(topic: string, handler: Handler<Uint8Array>): void {
    handlers.set(topic, handler);
  },

  /** Calls the handler given to `platform::on(topic, ...)`. Before the engine has started, the reply is empty. */
  send(topic: string, ...args: Data[]): string {
    return decoder.decode(bridge.sendForBytes(topic, ...args));
  },

  sendForBytes(topic: string, ...args: Data[]): Uint8Array {
    if (!engine) return new Uint8Array();
    for (const data of [topic, ...args]) write(engine, data);
    return read(engine, engine._bridgeCall());
  },
};

export function connect(started: Engine | undefined): void {
  engine = started;
}

/** The engine calls this with the address of `count` spans: a topic and its arguments. */
export function deliver(spans: number, count: number): void {
  const source = engine;
  if (!source) return;
  const [topic, ...args] = Array.from({ length: count }, (_, i) => read(source, spans + 8 * i));
  const reply = handlers.get(decoder.decode(topic))?.(...args);
  if (typeof reply === "string" || reply instanceof Uint8Array) write(source, reply);
}
