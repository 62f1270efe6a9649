import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import button from "../../../ui/button.module.css";
import { FormFailure, ResultContext } from "../../../ui/forms/checked-form.tsx";
import type { FormResult } from "../../../ui/forms/form-result.ts";
import { Link } from "../../../ui/link.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { AdminTitle } from "../../ui/screen-head.tsx";
import { CHAT_PATH, COUNTER_PATH } from "../sale/api.ts";
import { type Fields, isBegun, withFields } from "../sale/sale.ts";
import { rememberCurrency } from "../sale/use-sale.ts";
import { SaleDialogs } from "./dialogs.tsx";
import styles from "./editor.module.css";
import { type Selling, SellingContext, useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

/** A field's message stays until that field is edited, and any other until the sale is. */
function shownRefusal({ sale, entering: { refusal } }: Selling): Omit<FormResult, "values"> {
  if (!refusal || sale.sent || refusal.of.key !== sale.key) return {};
  const { error, of } = refusal;
  const isField = (name: string): name is keyof Fields => name in sale.fields;
  const stands = (name: string): boolean =>
    isField(name) ? sale.fields[name] === of.fields[name] : sale === of;
  const all = Object.entries(error.body.errors ?? {});
  return {
    errors: Object.fromEntries(all.filter(([name]) => stands(name))),
    failure:
      sale === of && all.length === 0 ? { status: error.status, message: error.body.message } : undefined,
  };
}

function Head(): ReactNode {
  const o = useSellingTexts();
  const { channel } = useSelling();
  return (
    <div className={styles.head}>
      <AdminTitle title={o.titles[channel]} />
      <h1 className="visually-hidden">{o.titles[channel]}</h1>
      <nav className={styles.tabs} aria-label={o.channels}>
        <Link to={COUNTER_PATH} aria-current={channel === "counter"}>
          {o.tabs.counter}
        </Link>
        <Link to={CHAT_PATH} aria-current={channel === "chat"}>
          {o.tabs.chat}
        </Link>
      </nav>
      {channel === "counter" && <CurrencySelect />}
    </div>
  );
}

/** For a select of the sale's currency. Money that was typed was for the total in the other one. */
export function useCurrencyChoice(): ComponentProps<"select"> {
  const { channel, asked, update } = useSelling();
  return {
    value: asked.currency,
    onChange({ target: { value: currency } }) {
      // One chat's customer who pays in dollars must not change the counter's prices.
      if (channel === "counter") rememberCurrency(currency);
      update((sale) => ({ ...sale, currency, money: {} }));
    },
  };
}

function CurrencySelect(): ReactNode {
  const o = useSellingTexts();
  const { start, isReady, sale } = useSelling();
  const choice = useCurrencyChoice();
  if (start.currencies.length < 2) return null;
  return (
    <select
      className={styles.currency}
      aria-label={o.currency}
      disabled={!isReady || Boolean(sale.sent)}
      {...choice}
    >
      {start.currencies.map(({ code }) => (
        <option key={code}>{code}</option>
      ))}
    </select>
  );
}

/** The props of a field of the sale. */
export function useSaleField(): (name: keyof Fields) => {
  name: string;
  value: string;
  autoComplete: string;
  onChange(event: { target: { value: string } }): void;
} {
  const { sale, update } = useSelling();
  return (name) => ({
    name,
    value: sale.fields[name],
    autoComplete: "off",
    onChange: ({ target }) => update((each) => withFields(each, { [name]: target.value })),
  });
}

/** What cannot be touched before the draft is read, or while an order is on its way. */
export function Editable(props: ComponentProps<"fieldset">): ReactNode {
  const { isReady, sale } = useSelling();
  return <fieldset className="stack" disabled={!isReady || Boolean(sale.sent)} {...props} />;
}

export function DiscardButton(): ReactNode {
  const o = useSellingTexts();
  const { sale, setTask } = useSelling();
  if (!isBegun(sale)) return null;
  return (
    <button
      type="button"
      className={`${button.quiet} ${styles.discard}`}
      onClick={() => setTask({ kind: "discard" })}
    >
      {o.discard.open}
    </button>
  );
}

interface SaveProps {
  label: string;
  isWaiting?: boolean;
  onSave(): void;
  /** Beside the total. */
  children?: ReactNode;
}

/** The total, what went wrong, and the one button that saves. With no answer, that button sends the same again. */
export function SaveBar({ label, isWaiting, onSave, children }: SaveProps): ReactNode {
  const o = useSellingTexts();
  const { sale, figures, quoting, entering, show, setTask } = useSelling();
  const { sent } = sale;
  const isUnanswered = sent && !entering.isSending;
  return (
    <div className={styles.bar}>
      {isUnanswered ? (
        <Notice tone="error">
          {entering.refusal?.error.body.message} {o.unanswered}{" "}
          <button type="button" className={button.quiet} onClick={() => setTask({ kind: "discard" })}>
            {o.discard.open}
          </button>
        </Notice>
      ) : (
        <FormFailure />
      )}
      <div className={styles.sum}>
        <p aria-live="polite" aria-busy={!quoting.isCurrent && !sent}>
          <small>{children ?? o.total}</small>
          {/* A long total must wrap before its currency, not inside it. */}
          <b>{show(sent?.expected_total ?? figures.total).replace("\u00a0", " ")}</b>
        </p>
        <button
          type="button"
          className={button.primary}
          disabled={entering.isSending || (isWaiting && !sent)}
          onClick={() => (sent ? entering.send(sent) : onSave())}
        >
          {entering.isSending ? o.saving : sent ? o.retry : label}
        </button>
      </div>
    </div>
  );
}

export function SaleForm({
  selling,
  children,
  ...form
}: ComponentProps<"form"> & { selling: Selling }): ReactNode {
  const o = useSellingTexts();
  const element = useRef<HTMLFormElement>(null);
  const { refusal } = selling.entering;
  useEffect(() => {
    const field =
      refusal && element.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-problem]");
    if (!field) return;
    field.closest("details")?.setAttribute("open", "");
    field.scrollIntoView({ block: "center" });
    field.focus({ preventScroll: true });
  }, [refusal]);

  return (
    <SellingContext value={selling}>
      <Head />
      <noscript>{o.needsScripts}</noscript>
      <form
        ref={element}
        noValidate
        data-draft-id={selling.draftId}
        data-tells-unsaved
        onSubmit={(event) => event.preventDefault()}
        {...form}
      >
        <ResultContext value={{ values: {}, hadErrors: false, drawn: new Set(), ...shownRefusal(selling) }}>
          {children}
        </ResultContext>
      </form>
      <SaleDialogs />
    </SellingContext>
  );
}
