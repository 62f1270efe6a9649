import type { ReactNode } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProduct } from "#contract/admin/products.ts";
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_PRODUCT_PICTURES,
  MAX_SKU_LENGTH,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import { zeroPriceOf } from "#domain/money/zero-price.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { FieldGrid, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import { readAmount } from "../../amounts.ts";
import { PicturesField } from "../../pictures/pictures-field.tsx";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { AmountField, CheckField, OptionsField } from "../../ui/admin-fields.tsx";
import { FoldOut } from "../../ui/fold-out.tsx";
import { useCategoryOptions } from "../product-filters.tsx";
import { useProductTexts } from "../texts.ts";
import { UNITS_INPUT } from "../units.ts";
import { useProductFormTexts } from "./texts.ts";

interface Props {
  currency: string;
  categories: AdminCategory[];
  /** Missing for a new product. */
  product?: AdminProduct;
}

function useStartingAmount(name: string): number | null {
  return readAmount(useField(name).initialValue?.trim() ?? "");
}

export function ProductFields({ currency, categories, product }: Props): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const { optional, inEnglish } = useAdminTexts().form;
  const categoryOptions = useCategoryOptions(categories);
  const title = { maxLength: MAX_TITLE_LENGTH, autoComplete: "off" };
  const description = { maxLength: MAX_DESCRIPTION_LENGTH, required: false };
  const hasCategories = categories.length > 0;
  // Only a form that was saved or sent with a zero asks whether it is meant.
  const zero = zeroPriceOf({ price: useStartingAmount("price"), salePrice: useStartingAmount("sale_price") });
  const freeField = (
    <div className={fieldStyles.wide}>
      <CheckField name="is_free" label={f.free} hint={f.freeHint} />
    </div>
  );
  return (
    <>
      <FieldGrid>
        <TextField name="name.es" label={f.name} lang="es" wide {...title} />
        <AmountField name="price" label={p.price} currency={currency} wide={Boolean(product)} />
        {zero === "price" && freeField}
        {!product && (
          <TextField
            name="stock"
            label={optional(p.stock)}
            hint={f.stockHint}
            required={false}
            {...UNITS_INPUT}
          />
        )}
        {hasCategories && (
          <OptionsField
            name="category_id"
            label={p.category}
            required={false}
            options={[["", p.noCategory], ...categoryOptions]}
          />
        )}
        <TextField
          name="new_category"
          label={hasCategories ? f.newCategory : optional(p.category)}
          required={false}
          {...title}
        />
      </FieldGrid>
      <PicturesField name="pictures" label={f.pictures} hint={f.picturesHint} max={MAX_PRODUCT_PICTURES} />
      <div>
        <FoldOut title={f.descriptions} names={["short_description.es", "full_description.es"]}>
          <TextArea
            name="short_description.es"
            label={optional(f.shortDescription)}
            lang="es"
            rows={2}
            {...description}
          />
          <TextArea
            name="full_description.es"
            label={optional(f.fullDescription)}
            lang="es"
            rows={5}
            {...description}
          />
        </FoldOut>
        <FoldOut
          title={f.sale}
          names={["sale_price", "sale_starts_on", "sale_ends_on"]}
          startsOpen={typeof product?.sale_price === "number"}
        >
          <FieldGrid>
            <AmountField name="sale_price" label={f.salePrice} currency={currency} required={false} wide />
            {zero === "sale_price" && freeField}
            <TextField name="sale_starts_on" type="date" label={optional(f.saleStarts)} required={false} />
            <TextField name="sale_ends_on" type="date" label={optional(f.saleEnds)} required={false} />
          </FieldGrid>
        </FoldOut>
        <FoldOut title={f.english} names={["name.en", "short_description.en", "full_description.en"]}>
          <TextField name="name.en" label={inEnglish(f.name)} lang="en" required={false} {...title} />
          <TextArea
            name="short_description.en"
            label={inEnglish(f.shortDescription)}
            lang="en"
            rows={2}
            {...description}
          />
          <TextArea
            name="full_description.en"
            label={inEnglish(f.fullDescription)}
            lang="en"
            rows={5}
            {...description}
          />
        </FoldOut>
        <FoldOut title={f.more} names={["sku", "low_stock_at"]}>
          <FieldGrid>
            <TextField
              name="sku"
              label={optional(f.sku)}
              required={false}
              maxLength={MAX_SKU_LENGTH}
              autoComplete="off"
            />
            <TextField
              name="low_stock_at"
              label={f.lowStockAt}
              hint={f.lowStockHint}
              required={false}
              {...UNITS_INPUT}
            />
          </FieldGrid>
        </FoldOut>
      </div>
      {!product?.is_archived && <CheckField name="is_published" label={f.published} />}
    </>
  );
}
