import { useEffect, useEffectEvent, useState } from "react";
import { ApiError, attempt } from "#web/api/client.ts";

const TYPING_PAUSE_MS = 300;

export interface Answer<Reply> {
  /** Both are undefined until the present question is answered. */
  reply?: Reply;
  failure?: ApiError;
  askAgain(): void;
}

/** Looks something up whenever `question` changes and stays so for a moment, and again when the connection returns. */
export function useAnswer<Reply>(question: string | undefined, ask: () => Promise<Reply>): Answer<Reply> {
  const [last, setLast] = useState<{ to: string; answer: Reply | ApiError }>();
  const [tries, setTries] = useState(0);
  const asked = question === undefined ? undefined : `${tries} ${question}`;
  const answer = last?.to === asked ? last?.answer : undefined;
  const askAgain = (): void => setTries((count) => count + 1);
  const askNow = useEffectEvent(() => attempt(ask()));
  const onOnline = useEffectEvent(() => answer instanceof ApiError && askAgain());

  useEffect(() => {
    if (asked === undefined) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await askNow();
      if (isCurrent) setLast({ to: asked, answer });
    }, TYPING_PAUSE_MS);
    const listener = (): unknown => onOnline();
    addEventListener("online", listener);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      setLast(undefined);
      removeEventListener("online", listener);
    };
  }, [asked]);

  return answer instanceof ApiError ? { failure: answer, askAgain } : { reply: answer, askAgain };
}
