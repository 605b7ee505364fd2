// One save for each level of this page, in the browser's IndexedDB, whose room is not limited to a few megabytes.

const keyOf = (level = "") => [location.pathname.replace(/index\.html$/, ""), level];

async function withSaves<T>(mode: IDBTransactionMode, act: (saves: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const database = await new Promise<IDBDatabase>((done, fail) => {
    const opening = indexedDB.open("troupe");
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
    opening.onsuccess = () => done(opening.result);
    opening.onerror = () => fail(opening.error);
  });
  const transaction = database.transaction("saves", mode);
  const request = act(transaction.objectStore("saves"));
  database.close();
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => fail(transaction.error);
  });
}

export const storedSave = (level?: string): Promise<string | undefined> =>
  withSaves("readonly", (saves) => saves.get(keyOf(level)));

export const storeSave = (save: string, level?: string) =>
  withSaves("readwrite", (saves) => saves.put(save, keyOf(level)));
