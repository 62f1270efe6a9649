import type { ReactNode } from "react";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProduct } from "#contract/admin/products.ts";
import {
  MAX_BARCODE_LENGTH,
  MAX_DESCRIPTION_LENGTH,
  MAX_PRODUCT_PICTURES,
  MAX_SKU_LENGTH,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import { UNITS } from "#domain/catalog/quantity.ts";
import { costOfParts } from "#domain/money/cost.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { zeroPriceOf } from "#domain/money/zero-price.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { FieldGrid, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import { CategoryField } from "../../categories/pickers.tsx";
import { PicturesField } from "../../pictures/pictures-field.tsx";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { AmountField, CheckField } from "../../ui/admin-fields.tsx";
import { FoldOut } from "../../ui/fold-out.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import { useMargin } from "../margin.ts";
import { inUnit, perUnit, quantityProps } from "../quantities.ts";
import { useProductTexts } from "../texts.ts";
import { ComboFigures } from "./selling/combo-figures.tsx";
import { CostFoldOut, FamilyFoldOut, UnitFoldOut, WholesaleFoldOut } from "./selling/fold-outs.tsx";
import { PartsField } from "./selling/parts-field.tsx";
import { useSellingTexts } from "./selling/texts.ts";
import { useParts } from "./selling/use-parts.ts";
import { PART } from "./selling/values.ts";
import { useProductFormTexts } from "./texts.ts";

interface Props {
  currency: string;
  categories: AdminCategory[];
  /** Missing for a new product. */
  product?: AdminProduct;
  /** A combo's form starts with its parts, and has no unit, stock or cost. */
  isCombo: boolean;
}

function useStartingAmount(name: string): number | null {
  return readAmount(useField(name).initialValue?.trim() ?? "");
}

export function ProductFields({ currency, categories, product, isCombo }: Props): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const { optional, inEnglish } = useAdminTexts().form;
  const s = useSellingTexts();
  const isOwner = useAdmin().user.role === "owner";
  const [chosenUnit, unitField] = useChoice("unit");
  const unit = (!isCombo && UNITS.find((each) => each === chosenUnit)) || "each";
  const pricedIn = perUnit(currency, unit);
  const [typedPrice = "", priceField] = useChoice("price");
  const [typedCost = "", costField] = useChoice("cost");
  const parts = useParts(product?.parts);
  const price = readAmount(typedPrice);
  const partCosts = parts.contents?.map(({ product: part, quantity }) => ({
    unitCost: part.cost ?? null,
    quantity,
  }));
  const margin = useMargin(price, partCosts ? costOfParts(partCosts) : readAmount(typedCost), currency);
  const partsField = <PartsField parts={parts} currency={currency} ownId={product?.id} />;
  const figures = <ComboFigures contents={parts.contents} price={price} currency={currency} />;
  const asksStock = !product && !isCombo;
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
      <TextField name="name.es" label={f.name} lang="es" {...title} />
      {isCombo && partsField}
      <FieldGrid>
        <AmountField {...priceField} label={p.price} currency={pricedIn} hint={margin} wide={!asksStock} />
        {zero === "price" && freeField}
        {asksStock && (
          <TextField
            name="stock"
            label={optional(unit === "each" ? p.stock : `${p.stock}, ${unit}`)}
            hint={f.stockHint}
            required={false}
            {...quantityProps(unit)}
          />
        )}
      </FieldGrid>
      {isCombo ? (
        figures
      ) : (
        <div>
          <UnitFoldOut unit={unit} field={unitField} />
        </div>
      )}
      <FieldGrid>
        {hasCategories && (
          <CategoryField name="category_id" label={p.category} blank={p.noCategory} categories={categories} />
        )}
        <TextField
          name="new_category"
          label={hasCategories ? f.newCategory : optional(p.category)}
          required={false}
          {...title}
        />
      </FieldGrid>
      <PicturesField
        name="pictures"
        label={f.pictures}
        hint={isCombo ? s.parts.picturesHint : f.picturesHint}
        max={MAX_PRODUCT_PICTURES}
      />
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
            <AmountField name="sale_price" label={f.salePrice} currency={pricedIn} required={false} wide />
            {zero === "sale_price" && freeField}
            <TextField name="sale_starts_on" type="date" label={optional(f.saleStarts)} required={false} />
            <TextField name="sale_ends_on" type="date" label={optional(f.saleEnds)} required={false} />
          </FieldGrid>
        </FoldOut>
        <WholesaleFoldOut unit={unit} currency={currency} />
        {isOwner && !isCombo && <CostFoldOut field={costField} currency={pricedIn} />}
        {product && <FamilyFoldOut isArchived={product.is_archived} />}
        {product?.combos.length === 0 && !isCombo && (
          <FoldOut title={s.parts.convert} names={["parts", PART]}>
            <p className="muted">{s.parts.convertHint}</p>
            {partsField}
            {figures}
          </FoldOut>
        )}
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
        <FoldOut title={isCombo ? f.codes : f.more} names={["sku", "barcode", "low_stock_at"]}>
          <FieldGrid>
            <TextField
              name="sku"
              label={optional(f.sku)}
              required={false}
              maxLength={MAX_SKU_LENGTH}
              autoComplete="off"
            />
            <TextField
              name="barcode"
              label={optional(f.barcode)}
              hint={f.barcodeHint}
              required={false}
              maxLength={MAX_BARCODE_LENGTH}
              autoComplete="off"
              // A scanner ends each code with Enter, which would save the form.
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
            {!isCombo && (
              <TextField
                name="low_stock_at"
                label={inUnit(f.lowStockAt, unit)}
                hint={f.lowStockHint}
                required={false}
                {...quantityProps("each")}
              />
            )}
          </FieldGrid>
        </FoldOut>
      </div>
      {!product?.is_archived && <CheckField name="is_published" label={f.published} />}
    </>
  );
}
