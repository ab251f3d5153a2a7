import { track } from "./activity.ts";
import { create } from "./dom.ts";
import { toast } from "./messages.ts";

const SLOW_MS = 12_000;
const SLOW = "This is slow to load. If it stays like this, check the connection and reload the page.";

const loads = new Map<string, Promise<void>>();
const distrusted = new Set<string>();

export const notFetched = (name: string) =>
  `The file ${name}.js could not be fetched. Check the connection, and try again.`;

function load(name: string): Promise<void> {
  // A one-file page holds its scripts as text.
  const inlined = document.getElementById(`script-${name}`);
  if (inlined) {
    document.head.append(create("script", { textContent: inlined.textContent }));
    return Promise.resolve();
  }
  return new Promise((resolve, reject) => {
    const script = create("script", {
      src: distrusted.has(name) ? `${name}.js?${Date.now()}` : `${name}.js`,
    });
    script.onload = () => resolve();
    script.onerror = () => {
      loads.delete(name);
      script.remove();
      reject(new Error(notFetched(name)));
    };
    document.head.append(script);
  });
}

/** For a script that somebody is waiting for. A connection that stalls gives no error, however long it takes. */
export function sayIfSlow<T>(arrival: Promise<T>): Promise<T> {
  const timer = setTimeout(() => toast(SLOW), SLOW_MS);
  return arrival.finally(() => clearTimeout(timer));
}

/** For a script that came, but was not the right one: the next try fetches it afresh, past any cache. */
export function distrust(name: string): void {
  loads.delete(name);
  distrusted.add(name);
}

/** Runs NAME.js, once. After a failure it can be tried again. */
export function loadLazy(name: string): Promise<void> {
  const loading = loads.get(name) ?? track(load(name));
  loads.set(name, loading);
  return loading;
}
