import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useLocation, useNavigation } from "react-router";
import { UNREACHABLE } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { withoutNotice } from "#web/ui/address-notice.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useAdmin } from "./admin-data.ts";
import { DISCARD_EVENT, forgetDraft, readDrafts, writeDraft } from "./drafts.ts";
import { mergeEdits, readOriginal } from "./merge-edits.ts";
import { savedWith } from "./sending.ts";
import { editsTo, holdCursor, shownValues, withoutSecrets } from "./shown-values.ts";

/** A record as it was at one time. A form that creates something has no version. */
interface Base {
  version: string | undefined;
  original: FormValues;
}

interface State extends Base {
  /** What the fields start with. */
  start: FormValues;
  /** The fields are uncontrolled, so other values need new ones. This counts the times. */
  drawing: number;
  requestKey: string;
}

interface Edits extends State {
  isEdited: boolean;
  /** An answer about edits that have been discarded since. */
  discarded: FormResult | undefined;
  /** For each change to a field. */
  noteEdit(): void;
  noteSent(): void;
}

interface Subject {
  formId: string;
  /** None for a form that keeps no draft, and is left as it is. */
  draftId: string | undefined;
  /** The record as the screen last loaded it. */
  loaded: Base;
  result: FormResult | undefined;
}

function baseOf({ values }: FormResult, otherwise: Base): Base {
  return values.version === undefined
    ? otherwise
    : { version: values.version, original: readOriginal(values) };
}

function pick(values: FormValues, like: FormValues): FormValues {
  return Object.fromEntries(Object.keys(like).map((name) => [name, values[name] ?? ""]));
}

/**
 * Keeps what a person has changed in a form until it is saved or discarded: in a draft, and over each newer version
 * of the record. While an edit clashes with someone else's, or a picture is on its way, the form keeps its old
 * version, so that saving it is a conflict.
 */
export function useEdits({ formId, draftId, loaded, result }: Subject): Edits {
  const userId = useAdmin().user.id;
  const { pathname, search } = useLocation();
  const isIdle = useNavigation().state === "idle";
  const [isEdited, setEdited] = useState(false);
  const [discarded, setDiscarded] = useState<FormResult>();
  const [state, setState] = useState<State>(() => ({
    ...(result ? baseOf(result, loaded) : loaded),
    // An unticked box is not posted, and must not get its default back.
    start: result?.values ?? loaded.original,
    drawing: 0,
    requestKey: result?.values.request_key ?? randomKey(),
  }));
  const seen = useRef({ version: loaded.version, result });
  const kept = useRef({ isRestored: false, hasDraft: false, isSent: Boolean(result), isUnanswered: false });
  const restoreCursor = useRef<(form: HTMLFormElement) => void>(undefined);
  const element = (): HTMLFormElement | null => document.forms.namedItem(formId);

  function noteEdit(): void {
    const form = element();
    if (!form || !draftId || savedWith(state.requestKey)) return;
    const all = editsTo(state.original, form);
    const edits = withoutSecrets(all, form);
    setEdited(Object.keys(all).length > 0);
    const hadDraft = kept.current.hasDraft;
    kept.current.hasDraft = Object.keys(edits).length > 0;
    // A draft that this form never had is another tab's.
    if (hadDraft && !kept.current.hasDraft) forgetDraft(draftId);
    if (!kept.current.hasDraft) return;
    writeDraft(userId, draftId, {
      address: withoutNotice(pathname + search),
      title: document.querySelector("h1")?.textContent ?? "",
      savedAt: Date.now(),
      version: state.version,
      original: pick(state.original, edits),
      edits,
      requestKey: kept.current.isSent ? state.requestKey : undefined,
      isUnanswered: kept.current.isSent && kept.current.isUnanswered,
    });
  }

  function show(form: HTMLFormElement, base: Base, start: FormValues, requestKey = state.requestKey): void {
    const shown = shownValues(form);
    const needsOtherFields = Object.entries(start).some(
      ([name, value]) => !(name in shown) && value !== (state.start[name] ?? ""),
    );
    const redraws = Boolean(draftId) && (needsOtherFields || Object.keys(editsTo(start, form)).length > 0);
    if (redraws) restoreCursor.current = holdCursor(form);
    setState({ ...base, start, requestKey, drawing: state.drawing + Number(redraws) });
  }

  /** `from` is what the edits were made to. */
  function moveOnto(form: HTMLFormElement, from: Base, edits: FormValues, requestKey?: string): void {
    const mine = { ...from.original, ...edits };
    const { values, clashes } = mergeEdits(from.original, mine, loaded.original);
    const hasClash = from.version !== loaded.version && Object.keys(clashes).length > 0;
    const before = {
      version: from.version,
      original: { ...loaded.original, ...pick(from.original, clashes) },
    };
    show(form, hasClash ? before : loaded, values, requestKey);
  }

  /** False when there is no draft to bring back. */
  function restore(form: HTMLFormElement): boolean {
    const draft = draftId && !result && !kept.current.isRestored && readDrafts(userId)[draftId];
    kept.current.isRestored = true;
    if (!draft) return false;
    kept.current = {
      isRestored: true,
      hasDraft: true,
      isSent: Boolean(draft.requestKey),
      isUnanswered: Boolean(draft.isUnanswered),
    };
    const from = { version: draft.version, original: { ...loaded.original, ...draft.original } };
    // What was typed before scripts arrived is newer.
    moveOnto(form, from, { ...draft.edits, ...editsTo(loaded.original, form) }, draft.requestKey);
    return true;
  }

  const settle = useEffectEvent(() => {
    const form = element();
    if (!form || restore(form)) return;
    restoreCursor.current?.(form);
    restoreCursor.current = undefined;
    noteEdit();
  });

  const follow = useEffectEvent(() => {
    const form = element();
    if (!form || !isIdle) return;
    const before = seen.current;
    seen.current = { version: loaded.version, result };
    const saved = savedWith(state.requestKey);
    const edits = editsTo(state.original, form);
    if (saved) {
      kept.current.isSent = false;
      // On a slow connection, the person may have typed on since.
      show(form, loaded, { ...loaded.original, ...editsTo(saved, form) }, randomKey());
    } else if (result && result !== before.result) {
      const status = result.failure?.status ?? UNREACHABLE;
      kept.current.isUnanswered = status === UNREACHABLE || status >= 500;
      const base = baseOf(result, state);
      const { values } = mergeEdits(state.original, { ...state.original, ...edits }, base.original);
      show(form, base, values, result.values.request_key);
    } else if (loaded.version !== before.version && !form.querySelector("[data-uploading]")) {
      moveOnto(form, state, edits);
    }
  });

  const discard = useEffectEvent((event: Event) => {
    const form = element();
    if (!form || !(event instanceof CustomEvent) || event.detail !== draftId) return;
    kept.current.isSent = false;
    setDiscarded(result);
    show(form, loaded, loaded.original, randomKey());
  });

  useLayoutEffect(() => settle(), [state]);
  useLayoutEffect(() => follow(), [isIdle, result, loaded.version]);
  useEffect(() => {
    addEventListener(DISCARD_EVENT, discard);
    return () => removeEventListener(DISCARD_EVENT, discard);
  }, []);

  return {
    ...state,
    isEdited,
    discarded,
    noteEdit,
    noteSent() {
      kept.current.isSent = true;
      kept.current.isUnanswered = true;
      noteEdit();
    },
  };
}
