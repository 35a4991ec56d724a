// The player's records: text by key, which only the engine understands. Each write counts up a
// revision, and is made only if no other has been made since its reads, in any tab.

import { HOME } from "../lib/addresses.js";
import { ApiError } from "../lib/errors.js";
import { say } from "../lib/words.js";

/** @typedef {{ keys: string[], prefixes: string[] }} Wanted */
/** @typedef {Record<string, string | null>} Texts Null for a record that is not there. */
/**
 * @typedef {object} Records
 * @property {(wanted: Wanted) => Promise<{ revision: number, records: Texts }>} read
 * @property {(changes: Texts, revision?: number) => Promise<boolean>} write False if too late.
 */

/** Of the database and of the records in it. A later one migrates in `onupgradeneeded`. */
const FORMAT = 1;
const STORES = ["records", "facts"];
const TROUBLES = {
  QuotaExceededError: say(
    "This browser's storage is full, so nothing new can be saved. What was saved before is safe.",
  ),
  VersionError: say(
    "Your games were saved by a newer version of the game. Reload the page to get it.",
  ),
};
const UNAVAILABLE = say(
  "This browser's storage cannot be used just now. What was saved before is safe.",
);

/** @implements {Records} */
export class StoredRecords {
  /** @type {Promise<IDBDatabase> | null} */
  #opening = null;

  /** @param {Wanted} wanted */
  async read({ keys, prefixes }) {
    /** @type {Texts} */
    const records = {};
    let revision = 0;
    await this.#transact("readonly", (texts, facts) => {
      then(facts.get("revision"), (stored = 0) => (revision = stored));
      for (const key of keys) then(texts.get(key), (text = null) => (records[key] = text));
      for (const prefix of prefixes) {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const found = texts.getAllKeys(range);
        then(texts.getAll(range), (all) => {
          for (const [at, key] of found.result.entries()) records[String(key)] = all[at];
        });
      }
    });
    return { revision, records };
  }

  /** @type {Records["write"]} */
  async write(changes, revision) {
    let current = false;
    await this.#transact("readwrite", (texts, facts) => {
      then(facts.get("revision"), (stored = 0) => {
        current = stored === (revision ?? stored);
        if (!current) return;
        facts.put(stored + 1, "revision");
        for (const [key, text] of Object.entries(changes)) {
          if (text === null) texts.delete(key);
          else texts.put(text, key);
        }
      });
    });
    return current;
  }

  /**
   * All or nothing, and on disk when it settles.
   * @param {IDBTransactionMode} mode
   * @param {(texts: IDBObjectStore, facts: IDBObjectStore) => void} work
   */
  async #transact(mode, work) {
    try {
      this.#opening ??= open();
      const transaction = (await this.#opening).transaction(STORES, mode, { durability: "strict" });
      work(transaction.objectStore("records"), transaction.objectStore("facts"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // The browser may have dropped the connection, as Safari does to a tab that sleeps.
      this.#opening?.then((database) => database.close(), Boolean);
      this.#opening = null;
      const name = /** @type {keyof typeof TROUBLES} */ (/** @type {Error} */ (error)?.name);
      throw new ApiError(507, { error: "storage", message: TROUBLES[name] ?? UNAVAILABLE });
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`nurikabe:${HOME}`, FORMAT);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onerror = () => reject(request.error);
    then(request, (database) => {
      database.onversionchange = () => database.close(); // or a newer release's tab would wait
      resolve(database);
    });
  });
}

/** @type {<T>(request: IDBRequest<T>, use: (result: T) => unknown) => void} */
function then(request, use) {
  request.onsuccess = () => use(request.result);
}

/**
 * Records that last as long as the page.
 * @implements {Records}
 */
export class PassingRecords {
  /** @type {Map<string, string | null>} */
  #texts = new Map();
  #revision = 0;

  /** @param {Wanted} wanted */
  async read({ keys, prefixes }) {
    const under = [...this.#texts.keys()].filter((key) => prefixes.some((p) => key.startsWith(p)));
    const entries = [...keys, ...under].map((key) => [key, this.#texts.get(key) ?? null]);
    return { revision: this.#revision, records: Object.fromEntries(entries) };
  }

  /** @type {Records["write"]} */
  async write(changes, revision = this.#revision) {
    if (revision !== this.#revision) return false;
    for (const [key, text] of Object.entries(changes)) this.#texts.set(key, text);
    this.#revision++;
    return true;
  }
}
