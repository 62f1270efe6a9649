import { type ComponentProps, type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { ApiError, attempt } from "../../../api/client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/forms/fields.tsx";
import { Notice } from "../../../ui/notice.tsx";
import styles from "./editor.module.css";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export function SaleDialog(props: { title: string; onClose?(): void; children: ReactNode }): ReactNode {
  const { setTask } = useSelling();
  return <Dialog closePath={useLocation().pathname} onClose={() => setTask(undefined)} {...props} />;
}

export function FigureField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <div className={styles.figure}>
      <TextField
        // A dialog focuses the field that has this attribute, which React does not write.
        ref={(input) => void input?.toggleAttribute("autofocus", true)}
        onFocus={({ target }) => target.select()}
        enterKeyHint="done"
        {...props}
      />
    </div>
  );
}

/** A write that a dialog makes, one at a time. */
export function useWrite(): {
  isBusy: boolean;
  fault: ReactNode;
  run(call: () => Promise<unknown>): Promise<boolean>;
} {
  const o = useSellingTexts();
  const [state, setState] = useState<"busy" | ApiError>();
  return {
    isBusy: state === "busy",
    fault: state instanceof ApiError && <Notice tone="error">{state.body.message ?? o.offline}</Notice>,
    async run(call) {
      setState("busy");
      const reply = await attempt(call());
      setState(reply instanceof ApiError ? reply : undefined);
      return !(reply instanceof ApiError);
    },
  };
}
