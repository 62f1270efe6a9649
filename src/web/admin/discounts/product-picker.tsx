import { type ReactNode, useEffect, useState } from "react";
import type { DiscountTargetName } from "#contract/admin/discounts.ts";
import type { Page } from "#contract/envelopes.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { getProduct, getProducts } from "../products/api.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { FieldReader } from "../ui/field-reader.ts";
import { useFormEdits } from "../ui/form-edits.ts";
import styles from "./discounts.module.css";
import { useDiscountTexts } from "./texts.ts";

const TYPING_PAUSE_MS = 300;
const MAX_FOUND = 10;

type Answer = Page<DiscountTargetName> | "searching" | "searchFailed" | undefined;

function useProductSearch(search: string): Answer {
  const [last, setLast] = useState<{ search: string; answer: Answer }>();
  useEffect(() => {
    if (!search) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await attempt(getProducts(browserApi, { search, per_page: MAX_FOUND }));
      if (isCurrent) setLast({ search, answer: reply instanceof ApiError ? "searchFailed" : reply.data });
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search]);
  if (!search) return undefined;
  return last?.search === search ? last.answer : "searching";
}

interface Props {
  /** Every product that has been ticked on this screen. An unticked one stays in view, to undo a mistake. */
  known: DiscountTargetName[];
  onMeet(product: DiscountTargetName): void;
}

export function ProductPicker({ known, onMeet }: Props): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const isHydrated = useHydrated();
  const initialIds = new FieldReader(useFormEdits().start).filledUnder("product").map(Number);
  const [chosen, setChosen] = useState(initialIds);
  const [search, setSearch] = useState("");
  const answer = useProductSearch(search);
  const found = typeof answer === "object" ? answer.data : [];
  const status = typeof answer === "object" ? o.found(found.length, answer.total) : answer && o[answer];
  const others = [...new Set([...initialIds, ...known.map(({ id }) => id)])]
    .filter((id) => !found.some((product) => product.id === id))
    .map((id) => known.find((product) => product.id === id) ?? { id, name: { es: o.productNumber(id) } });

  // A draft, or someone else's edit, brings only ids.
  useEffect(() => {
    for (const id of initialIds.filter((each) => !known.some((product) => product.id === each)))
      void attempt(getProduct(browserApi, String(id))).then(
        (reply) => reply instanceof ApiError || onMeet(reply.data),
      );
  }, []);

  function toggle(product: DiscountTargetName, isChosen: boolean): void {
    onMeet(product);
    setChosen(isChosen ? [...chosen, product.id] : chosen.filter((id) => id !== product.id));
  }

  return (
    <fieldset className={styles.targets}>
      <legend>{o.chosen(chosen.length)}</legend>
      <TextField
        name="search"
        type="search"
        data-passing
        label={o.search}
        hint={isHydrated ? o.searchHint : o.searchNeedsScripts}
        required={false}
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        onChange={({ target }) => setSearch(target.value.trim())}
        // Enter would save the discount.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p className="muted" role="status">
        {status}
      </p>
      <div className={styles.boxes}>
        {[...found, ...others].map((product) => (
          <label key={product.id} className={ui.check}>
            <input
              type="checkbox"
              name={`product.${product.id}`}
              checked={chosen.includes(product.id)}
              onChange={({ target }) => toggle(product, target.checked)}
            />
            {inLanguage(product.name, language)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
