// What a place that keeps saved work must do. The browser's storage is one, and an LMS is another.

/**
 * Keys begin with `draft/` for a program, `play/` for a game in progress, `files/` for a program's files, `note/` for
 * a setting or a little progress, and `aside/` for what could not be read, or has been replaced by another version.
 */
export interface WorkStore {
  /** Read once, before the engine starts. */
  entries(): Map<string, string>;
  /** An empty value deletes. If it throws, the student is told that the work is not being saved. */
  set(key: string, value: string): void;
  /** Deletes everything, for every tab. A store that belongs to one student has no need of it. */
  clear?(): void;
  /** Why work that is saved here may be lost all the same. */
  readonly caveat?: string;
}

export interface StoreListener {
  /** Another tab has changed a key. An empty value is a deletion. */
  changed(key: string, value: string): void;
  cleared(): void;
  /** A program that this tab never saw is about to be overwritten. */
  conflicted(key: string, theirs: string): void;
}

export type OpenStore = (listener: StoreListener) => WorkStore;
