import { useSyncExternalStore } from "react";
import { readAllStored, readStored, writeStored } from "#web/browser/storage.ts";

/** Local storage, which every tab shares. What does not fit in it stays in this page's memory. */

const unstored = new Map<string, unknown>();
const listeners = new Set<() => void>();
let changes = 1;

export function announce(): void {
  changes++;
  for (const listener of listeners) listener();
}

if (!import.meta.env.SSR) addEventListener("storage", announce);

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draws again at each change, in any tab. It is 0 until the page has hydrated. */
export function usePhoneChanges(): number {
  return useSyncExternalStore(
    watch,
    () => changes,
    () => 0,
  );
}

export function read<Value>(key: string): Value | undefined {
  return (unstored.get(key) ?? readStored("localStorage", key) ?? undefined) as Value | undefined;
}

export function readAll<Value>(prefix: string): [key: string, value: Value][] {
  const inMemory = [...unstored].filter(([key]) => key.startsWith(prefix));
  const all = new Map([...readAllStored("localStorage", prefix), ...inMemory]);
  return [...all].filter(([, value]) => value) as [string, Value][];
}

export function erase(key: string): void {
  if (!read(key)) return;
  unstored.delete(key);
  writeStored("localStorage", key, null);
  announce();
}

function fits(key: string, value: unknown): boolean {
  writeStored("localStorage", key, value);
  return JSON.stringify(readStored("localStorage", key)) === JSON.stringify(value);
}

/** Moves an entry to memory, to make room. */
export function unstore(key: string): void {
  const value = read(key);
  if (value) unstored.set(key, value);
  writeStored("localStorage", key, null);
}

/** `lesser` gives the keys that make room for it, in turn. False if it is only in memory even so. */
export function write(key: string, value: unknown, lesser = (): string[] => []): boolean {
  const fitsWithout = (other: string): boolean => {
    unstore(other);
    return fits(key, value);
  };
  const isStored = fits(key, value) || lesser().some(fitsWithout);
  if (isStored) unstored.delete(key);
  else unstored.set(key, value);
  announce();
  return isStored;
}

/** Whether closing this page would lose any entry of that kind. */
export function hasUnstored(prefix: string): boolean {
  return [...unstored.keys()].some((key) => key.startsWith(prefix));
}
