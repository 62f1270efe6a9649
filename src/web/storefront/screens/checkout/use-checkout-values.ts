import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { KEPT_FORM_COOKIE } from "#domain/store/cookies.ts";
import { secretKey } from "#web/api/random-key.ts";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import {
  draftFor,
  isAheadOfDraft,
  PRESELECTED,
  saveDraft,
  shownIn,
  withDraft,
} from "../../state/checkout/draft.ts";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import {
  fieldsFor,
  NO_RECIPIENT,
  NO_TYPED_PERSON,
  startingValues,
  withPersonAsSaved,
} from "../../state/checkout/recipients.ts";
import { forThisCart, sourcesOf, typedValues } from "../../state/checkout/typed-values.ts";
import { withSharedFields } from "./shared-cart.tsx";

interface CheckoutValues {
  /** What the account, a remembered guest, a shared cart or a repeated order fills in. */
  defaults: FormValues | undefined;
  /** The choices, and what each text field starts with. */
  values: FormValues;
  /** Takes in what the fields already hold. */
  note(changes: FormValues): void;
  fill(changes: FormValues): void;
  save(): void;
}

/**
 * What the form holds. An answer's values count only for the page that the server draws with them:
 * once scripts run, the fields and their draft are always newer.
 */
export function useCheckoutValues(
  form: RefObject<HTMLFormElement | null>,
  data: CheckoutData,
  result: FormResult | undefined,
  onRestored: (values: FormValues) => void,
): CheckoutValues {
  const { account, shared, repeat, remembered, kept, orderKey } = data;
  const isHydrated = useHydrated();
  const [defaults] = useState(() => {
    // Nothing of a remembered recipient may fill the gaps of one who comes with the cart.
    const guest = remembered && { ...forThisCart(remembered, sourcesOf(data)), remember: "1" };
    const usual = account ? startingValues(account) : guest;
    if (repeat) return { ...usual, ...NO_RECIPIENT, ...repeat.fields };
    return withSharedFields(usual && { ...usual, ...fieldsFor(data.chosenPlace, usual) }, shared);
  });
  const [values, setValues] = useState((): FormValues => {
    const posted = isHydrated ? {} : typedValues(result?.values ?? kept ?? {});
    const own = forThisCart(posted, sourcesOf(data));
    // A form that was posted with no person's fields has chosen someone else.
    return {
      ...PRESELECTED,
      ...(defaults ?? fieldsFor(data.chosenPlace)),
      ...("beneficiary_id" in own && NO_TYPED_PERSON),
      ...own,
      order_key: own.order_key || orderKey,
    };
  });
  const [isRestored, setRestored] = useState(false);

  const note = (changes: FormValues): void => setValues((before) => ({ ...before, ...changes }));

  function fill(changes: FormValues): void {
    if (form.current) fillTextFields(form.current, changes);
    note(changes);
  }

  function save(): void {
    if (form.current && isRestored) saveDraft(form.current, defaults);
  }

  const restore = useEffectEvent(() => {
    if (!form.current) return;
    const draft = draftFor(form.current);
    const isAhead = !isHydrated && isAheadOfDraft(form.current);
    const restored = withPersonAsSaved(withDraft(shownIn(form.current), draft, defaults, isAhead), account);
    // The same key after a reload, so that an order whose answer was lost is not placed again.
    fill({ ...restored, order_key: draft.order_key || secretKey() });
    setRestored(true);
    onRestored(restored);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser.
    document.cookie = `${KEPT_FORM_COOKIE}=; Max-Age=0; Path=/checkout`;
  });
  useLayoutEffect(() => {
    restore();
    // Back may wake this page as it was left, after a later one has added to the draft.
    const wake = ({ persisted }: PageTransitionEvent): unknown => persisted && restore();
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  // Not at every render: a render may follow the order, whose draft must stay erased.
  useEffect(save, [values]);

  // Another tab has withdrawn an order under this key.
  useEffect(() => {
    if (result?.errors?.order_key) fill({ order_key: secretKey() });
  }, [result]);

  return { defaults, values, note, fill, save };
}
