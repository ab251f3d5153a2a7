import { track } from "./activity.ts";
import { create } from "./dom.ts";

const loads = new Map<string, Promise<void>>();

function load(name: string): Promise<void> {
  // A one-file page holds its scripts as text.
  const inlined = document.getElementById(`script-${name}`);
  if (inlined) {
    document.head.append(create("script", { textContent: inlined.textContent }));
    return Promise.resolve();
  }
  return new Promise((resolve, reject) => {
    const script = create("script", { src: `${name}.js` });
    script.onload = () => resolve();
    script.onerror = () => {
      loads.delete(name);
      script.remove();
      reject(new Error(`The file ${name}.js could not be fetched.`));
    };
    document.head.append(script);
  });
}

/** Runs shell/lazy/NAME.ts, once. After a failure it can be tried again. */
export function loadLazy(name: string): Promise<void> {
  const loading = loads.get(name) ?? track(load(name));
  loads.set(name, loading);
  return loading;
}
