import { useEffect, useEffectEvent } from "react";

/** A scanner's keys come faster than fingers can type, and end in Enter. */
const LONGEST_GAP_MS = 80;
const LEAST_LENGTH = 3;
/** Where a figure is typed, a quick "200" and Enter must not pass for a code. */
const LEAST_LENGTH_IN_FIELD = 8;

interface Burst {
  code: string;
  /** When its last key was pressed, which a busy page does not alter. */
  at: number;
  /** The field that its keys went into, and what that held before. */
  field: HTMLInputElement | HTMLTextAreaElement | undefined;
  before: string;
}

/** React notices only a value that is set past its own setter. */
function putBack({ field, before }: Burst): void {
  if (!field) return;
  Reflect.set(Object.getPrototypeOf(field), "value", before, field);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function fieldOf(target: EventTarget | null): Burst["field"] {
  const isText = target instanceof HTMLInputElement && target.selectionStart !== null;
  return isText || target instanceof HTMLTextAreaElement ? target : undefined;
}

/** Hears a scanner that types, wherever the focus is, and takes its keys back out of a field. */
export function useScanner(onScan: (code: string) => void): void {
  const scan = useEffectEvent(onScan);
  useEffect(() => {
    let burst: Burst | undefined;
    function hear(event: KeyboardEvent): void {
      const { key, timeStamp: at, target } = event;
      if (key === "Shift" || key === "CapsLock") return;
      const ongoing = burst && at - burst.at <= LONGEST_GAP_MS ? burst : undefined;
      burst = undefined;
      if (key?.length === 1 && !event.repeat && !event.ctrlKey && !event.metaKey) {
        const field = fieldOf(target);
        burst = { field, before: field?.value ?? "", ...ongoing, code: (ongoing?.code ?? "") + key, at };
      } else if (key === "Enter" && ongoing) {
        const isInField = ongoing.field && ongoing.field.type !== "search";
        if (ongoing.code.trim().length < (isInField ? LEAST_LENGTH_IN_FIELD : LEAST_LENGTH)) return;
        // Enter would press the button that has the focus.
        event.preventDefault();
        event.stopPropagation();
        putBack(ongoing);
        scan(ongoing.code);
      }
    }
    addEventListener("keydown", hear, true);
    return () => removeEventListener("keydown", hear, true);
  }, []);
}
