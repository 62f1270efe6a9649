import { type ReactNode, useEffect, useState } from "react";
import type { DiscountTargetName } from "#contract/admin/discounts.ts";
import { inLanguage } from "#domain/text/language.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { getProduct } from "../products/api.ts";
import { ProductSearchField, useProductSearch } from "../products/product-search.tsx";
import { useProductTexts } from "../products/texts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { FieldReader } from "../ui/field-reader.ts";
import { useFormEdits } from "../ui/form-edits.ts";
import styles from "./discounts.module.css";
import { useDiscountTexts } from "./texts.ts";

interface Props {
  /** Every product that has been ticked on this screen. An unticked one stays in view, to undo a mistake. */
  known: DiscountTargetName[];
  onMeet(product: DiscountTargetName): void;
}

export function ProductPicker({ known, onMeet }: Props): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const { productNumber } = useProductTexts();
  const initialIds = new FieldReader(useFormEdits().start).filledUnder("product").map(Number);
  const [chosen, setChosen] = useState(initialIds);
  const search = useProductSearch();
  const { found } = search;
  const others = [...new Set([...initialIds, ...known.map(({ id }) => id)])]
    .filter((id) => !found.some((product) => product.id === id))
    .map((id) => known.find((product) => product.id === id) ?? { id, name: { es: productNumber(id) } });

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
      <ProductSearchField search={search} label={o.search} hint={o.searchHint} />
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
