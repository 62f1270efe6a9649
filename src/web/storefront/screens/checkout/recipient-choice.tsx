import type { ComponentProps, ReactNode } from "react";
import type { RepeatedOrder } from "#contract/checkout-page.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import type { ListIntent } from "../../state/checkout/recipients.ts";
import styles from "./recipients.module.css";

export const RECIPIENT_LIST = "recipients";

export type Act = (intent: ListIntent) => void;

/** What makes a button of the list do its part. Without scripts, it posts the form and gets it back. */
export function useDoing(act: Act): (intent: ListIntent) => ComponentProps<"button"> {
  const isHydrated = useHydrated();
  return (intent) =>
    isHydrated
      ? { type: "button", onClick: () => act(intent) }
      : { type: "submit", name: "intent", value: intent, formAction: `/checkout#${RECIPIENT_LIST}` };
}

interface Props {
  intent: ListIntent;
  name: string;
  details?: string[];
  isChosen: boolean;
  act: Act;
}

export function RecipientChoice({ intent, name, details = [], isChosen, act }: Props): ReactNode {
  return (
    <button {...useDoing(act)(intent)} className={styles.choice} aria-pressed={isChosen}>
      <b>{name}</b>
      {details.map(
        (detail) =>
          detail && (
            <span key={detail} className="muted">
              {" "}
              {detail}
            </span>
          ),
      )}
    </button>
  );
}

export function RepeatedChoice({
  repeat: { recipient, reference },
  ...choice
}: { repeat: RepeatedOrder } & Pick<Props, "isChosen" | "act">): ReactNode {
  const details = [recipient.phone, useTexts().checkout.asInOrder(reference)];
  return (
    <li>
      <RecipientChoice intent="repeat:" name={recipient.name} details={details} {...choice} />
    </li>
  );
}
