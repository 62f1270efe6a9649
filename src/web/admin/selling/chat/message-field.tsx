import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Customer } from "#contract/admin/customers.ts";
import type { ChatReading } from "#contract/admin/selling.ts";
import { browserApi } from "../../../api/browser-client.ts";
import button from "../../../ui/button.module.css";
import fields from "../../../ui/forms/fields.module.css";
import { TextArea } from "../../../ui/forms/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { getCustomers } from "../../customers/api.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { useSelling } from "../editor/selling.ts";
import { useSellingTexts } from "../editor/texts.ts";
import { readChat } from "../sale/api.ts";
import { withCustomer, withNewCustomer, withUsual } from "../sale/customer.ts";
import { withReading } from "../sale/lines.ts";
import type { Sale } from "../sale/sale.ts";
import styles from "./chat.module.css";
import { useChatTexts } from "./texts.ts";

const MOST_PHONES = 3;
const NOTHING: ChatReading = { items: [], left_out: [], phones: [] };

/** A phone that a message names may be the recipient's, so it counts only when no sender has one. */
function withPhones(sale: Sale, { phones }: ChatReading): Sale {
  const senders = phones.filter(({ is_sender }) => is_sender);
  const numbers = (senders.length > 0 ? senders : phones).map(({ number }) => number).slice(0, MOST_PHONES);
  const isNews = numbers.join() !== sale.phonesRead;
  const mayChoose = !sale.customer || sale.isCustomerRead;
  return { ...sale, phonesRead: numbers.join(), phones: isNews ? (mayChoose ? numbers : []) : sale.phones };
}

async function customerOf(phones: string[]): Promise<Customer | null> {
  const pages = await Promise.all(phones.map((search) => getCustomers(browserApi, { search, per_page: 1 })));
  const known = pages.flatMap(({ data }) => data.data).filter(({ phone }) => phones.includes(phone));
  return known.find(({ is_recipient_only }) => !is_recipient_only) ?? known[0] ?? null;
}

function useCustomerOfMessage(): void {
  const { sale, update } = useSelling();
  const asked = sale.phones.join();
  const { reply, failure } = useAnswer(asked || undefined, () => customerOf(sale.phones));
  const follow = useEffectEvent((customer: Customer | null) =>
    update((each) => {
      if (each.phones.join() !== asked) return each;
      const chosen = customer
        ? withUsual(withCustomer(each, customer), customer)
        : withNewCustomer(each, { phone: each.phones[0] });
      return { ...chosen, isCustomerRead: true };
    }),
  );
  // With no answer the phone is still filled in, and its field looks it up again.
  useEffect(() => void ((reply !== undefined || failure) && follow(reply ?? null)), [reply, failure]);
}

/** Reads the message whenever it changes. */
export function MessageField(): ReactNode {
  const o = useChatTexts();
  const { offline, retry } = useSellingTexts();
  const { sale, isReady, update } = useSelling();
  const text = sale.message.trim();
  const isUnread = text !== sale.read.text;
  const { reply, failure, askAgain } = useAnswer(isUnread ? text : undefined, async () =>
    text ? (await readChat(browserApi, text)).data : NOTHING,
  );
  const follow = useEffectEvent((reading: ChatReading) =>
    update((each) => withPhones(withReading(each, text, reading), reading)),
  );
  useEffect(() => void (reply && follow(reply)), [reply]);
  useCustomerOfMessage();

  async function paste(): Promise<void> {
    // Without the person's permission, they paste by hand.
    const message = await navigator.clipboard.readText().catch(() => "");
    if (message) update((each) => ({ ...each, message }));
    else document.getElementsByName("message")[0]?.focus();
  }

  const isEmptyHanded = text !== "" && !isUnread && sale.read.keys.length === 0;
  return (
    <div className={styles.message}>
      <TextArea
        name="message"
        label={o.message}
        placeholder={o.example}
        required={false}
        rows={4}
        value={sale.message}
        onChange={({ target }) => update((each) => ({ ...each, message: target.value }))}
      />
      {isReady && !sale.message && Boolean(navigator.clipboard?.readText) && (
        <button type="button" className={button.secondary} onClick={paste}>
          <Icon name="copy" size={18} />
          {o.paste}
        </button>
      )}
      <p className={failure ? fields.error : "muted"} role="status">
        {failure ? (failure.body.message ?? offline) : isUnread ? o.reading : isEmptyHanded && o.noItems}{" "}
        {failure && failure.status !== 422 && (
          <button type="button" className={button.quiet} onClick={askAgain}>
            {retry}
          </button>
        )}
      </p>
    </div>
  );
}
