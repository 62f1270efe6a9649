import { useEffect, useEffectEvent } from "react";

/** For when the connection returns. */
export function useOnline(act: () => void): void {
  const onOnline = useEffectEvent(act);
  useEffect(() => {
    const listener = (): void => onOnline();
    addEventListener("online", listener);
    return () => removeEventListener("online", listener);
  }, []);
}
