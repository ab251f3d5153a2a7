/**
 * A copy, on this computer, of what the student has done on it, in case a page elsewhere writes over that in the LMS.
 * It is encrypted, and the secret is kept only in the LMS, so it is of no use to the computer's next user.
 */

import { strFromU8, strToU8 } from "fflate";
import { entriesUnder } from "../storage/local_store.ts";
import type { Lms } from "./lms.ts";

/** Then the student's tag, a colon and the key. The value is `time.nonce.ciphertext`. */
const PREFIX = "glass-arcade-spare-1:";
const COMPUTER = "glass-arcade-computer-1";
const SECRET = /^GA1\.(?<tag>[\w+/]{8})\.(?<key>[\w+/]{22}==)$/;
const KEPT_MS = 30 * 24 * 3_600_000;

export interface Spare {
  key: string;
  value: string;
  time: number;
}

const toText = (bytes: Uint8Array) => btoa(strFromU8(bytes, true));
const toBytes = (text: string) => new Uint8Array(strToU8(atob(text), true));
const randomText = (bytes: number) => toText(crypto.getRandomValues(new Uint8Array(bytes)));
const timeOf = (stored: string) => Number.parseInt(stored, 10);
const cipher = (nonce: string) => ({ name: "AES-GCM", iv: toBytes(nonce) });

/** It is in the bookmark, which is written only once, so that no page replaces it along with the work. */
function secretIn(lms: Lms): Record<string, string> | undefined {
  const { bookmark } = lms.elements;
  if (lms.get(bookmark) === "") lms.set(bookmark, `GA1.${randomText(6)}.${randomText(16)}`);
  return lms.get(bookmark)?.match(SECRET)?.groups;
}

export class SpareCopy {
  /** Tells this browser from the student's others. */
  readonly computer = localStorage.getItem(COMPUTER) ?? randomText(3);
  private readonly prefix: string;
  private readonly key: Promise<CryptoKey>;
  private latest: number;
  private writing = Promise.resolve();

  private constructor({ tag = "", key = "" }: Record<string, string>) {
    this.prefix = `${PREFIX}${tag}:`;
    this.key = crypto.subtle.importKey("raw", toBytes(key), "AES-GCM", false, ["encrypt", "decrypt"]);
    for (const [name, stored] of entriesUnder(PREFIX)) {
      if (Date.now() - timeOf(stored) > KEPT_MS) localStorage.removeItem(PREFIX + name);
    }
    localStorage.setItem(COMPUTER, this.computer);
    this.latest = Math.max(0, ...entriesUnder(this.prefix).map(([, stored]) => timeOf(stored) || 0));
  }

  /** Gives nothing where storage is blocked, or where browsers do not encrypt, which is without HTTPS. */
  static open(lms: Lms): SpareCopy | undefined {
    try {
      const secret = secretIn(lms);
      return secret && new SpareCopy(secret);
    } catch {
      return undefined;
    }
  }

  /** Later than all that is kept here, even if the computer's clock has been put back. */
  nextTime(): number {
    this.latest = Math.max(Date.now(), this.latest + 1);
    return this.latest;
  }

  /** An empty value deletes the key. */
  keep({ key, value, time }: Spare): void {
    const write = async () => {
      if (value === "") return localStorage.removeItem(this.prefix + key);
      const nonce = randomText(12);
      const sealed = await crypto.subtle.encrypt(
        cipher(nonce),
        await this.key,
        new TextEncoder().encode(value),
      );
      localStorage.setItem(this.prefix + key, [time, nonce, toText(new Uint8Array(sealed))].join("."));
    };
    // Full storage costs only the copy.
    this.writing = this.writing.then(write).catch(() => {});
  }

  /** All that can be read. */
  async read(): Promise<Spare[]> {
    const results = await Promise.allSettled(
      entriesUnder(this.prefix).map(async ([key, stored]) => {
        const [, nonce = "", sealed = ""] = stored.split(".");
        const plain = await crypto.subtle.decrypt(cipher(nonce), await this.key, toBytes(sealed));
        return { key, value: new TextDecoder().decode(plain), time: timeOf(stored) };
      }),
    );
    return results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  }
}
