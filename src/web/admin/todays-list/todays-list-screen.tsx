import { type MouseEvent, type ReactNode, useLayoutEffect } from "react";
import { Form, useLoaderData } from "react-router";
import type { TodaysList } from "#contract/admin/whatsapp.ts";
import { MAX_LIST_MESSAGE_LENGTH } from "#domain/store/limits.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { FoldOut } from "../ui/fold-out.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { keepChoice, readChoice } from "./choice.ts";
import { MessageCard } from "./message-card.tsx";
import { useTodaysListTexts } from "./texts.ts";
import styles from "./todays-list.module.css";

const PATH = "/admin/todays-list";

/** `without` also names the categories that were left out and have nothing in stock today. */
type ListData = TodaysList & { without: string };

const load = adminLoader(async (api, { request }): Promise<ListData> => {
  const choice = readChoice(request);
  const without = choice.without.join();
  const { data } = await api.get<{ data: TodaysList }>("/api/admin/todays-list", { ...choice, without });
  return { ...data, without };
});

export { load as loader, load as clientLoader };

function tickAll({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>, isTicked: boolean): void {
  for (const box of form?.querySelectorAll<HTMLInputElement>("[name=category]") ?? []) box.checked = isTicked;
}

function CategoryChoice({ list }: { list: ListData }): ReactNode {
  const o = useTodaysListTexts();
  const hasScripts = useHydrated();
  const { categories, currency, without } = list;
  const chosen = categories.filter(({ is_chosen }) => is_chosen).length;
  if (categories.length === 1 && chosen === 1) return null;
  return (
    // The key makes the boxes follow the address on Back.
    <Form key={without} action={PATH} replace>
      <input type="hidden" name="currency" value={currency} />
      <input type="hidden" name="without" value={without} />
      <input type="hidden" name="offered" value={categories.map(({ id }) => id).join()} />
      <FoldOut title={o.categories(chosen, categories.length)} startsOpen={chosen === 0}>
        <div className={styles.categories}>
          {categories.map(({ id, name, products, is_chosen }) => (
            <label key={id} className={ui.check}>
              <input type="checkbox" name="category" value={id} defaultChecked={is_chosen} />
              {`${name} (${products})`}
            </label>
          ))}
        </div>
        <div className={ui.actions}>
          <button type="submit" className={button.secondary}>
            {o.update}
          </button>
          {hasScripts &&
            [true, false].map((isTicked) => (
              <button
                key={String(isTicked)}
                type="button"
                className={button.quiet}
                onClick={(tap) => tickAll(tap, isTicked)}
              >
                {isTicked ? o.all : o.none}
              </button>
            ))}
        </div>
      </FoldOut>
    </Form>
  );
}

export default function TodaysListScreen(): ReactNode {
  const o = useTodaysListTexts();
  const { sections, productCount } = useAdminTexts();
  const list = useLoaderData<ListData>();
  const { currency, currencies, without, messages, left_out } = list;
  const count = messages.length;
  // Before the paint, so that a list that has been seen is always remembered.
  useLayoutEffect(() => keepChoice(currency, without), [currency, without]);

  if (list.categories.length === 0)
    return (
      <>
        <ScreenHead title={sections.todaysList} />
        <EmptyState icon="chat" title={o.emptyTitle} text={o.empty}>
          <Link className={button.primary} to="/admin/products">
            {sections.products}
          </Link>
        </EmptyState>
      </>
    );
  const chips = currencies.map((code) => ({
    to: withQuery(PATH, { currency: code, without }),
    text: code,
    isCurrent: code === currency,
  }));
  return (
    <div className={`stack ${styles.page}`}>
      <ScreenHead title={sections.todaysList} />
      <p className="muted">{o.help}</p>
      {chips.length > 1 && <Chips label={o.currency} chips={chips} />}
      <CategoryChoice list={list} />
      {count === 0 && <Notice tone="info">{o.noneChosen}</Notice>}
      {count > 1 && (
        <Notice tone="info">
          {left_out > 0 ? o.leftOut(productCount(left_out), count) : o.split(count, MAX_LIST_MESSAGE_LENGTH)}
        </Notice>
      )}
      {messages.map((text, position) => (
        <MessageCard key={position} text={text} title={count > 1 ? o.part(position + 1, count) : undefined} />
      ))}
    </div>
  );
}
