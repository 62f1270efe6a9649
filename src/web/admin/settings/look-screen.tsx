import { type ReactNode, useRef } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { ACCENT_SWATCHES, readableAccent, readColour } from "#domain/store/accent-colour.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { PicturesField } from "../pictures/pictures-field.tsx";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { useChoiceError } from "../ui/form-edits.ts";
import { loadSettings, SETTINGS_PATH, savePart } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import styles from "./settings.module.css";
import { useSettingsTexts } from "./texts.ts";

const OWN = "own";

function toValues({ logo, accent_color }: AdminSettings["look"]): FormValues {
  const isSwatch = Object.values(ACCENT_SWATCHES).includes(accent_color);
  return { logo: logo ?? "", accent_color: isSwatch ? accent_color : OWN, own_color: accent_color };
}

const act = adminAction({
  async save({ api, values }) {
    const { logo, version, darker, own_color } = values;
    const accent_color = darker ?? (values.accent_color === OWN ? own_color : values.accent_color);
    await orMerge(savePart(api, "look", { logo, accent_color, version }), values, toValues);
    return saying("saved", `${SETTINGS_PATH}/look`);
  },
});

export { act as action, act as clientAction, loadSettings as loader, loadSettings as clientLoader };

function AccentField(): ReactNode {
  const o = useSettingsTexts().look;
  const chosen = useField("accent_color").initialValue;
  const error = useChoiceError("accent_color", () => undefined);
  const own = readColour(useField("own_color").initialValue ?? "");
  const darker = own && readableAccent(own);
  const ownChoice = useRef<HTMLInputElement>(null);
  const names: Record<string, string> = o.swatches;
  return (
    <fieldset className="stack">
      <legend className={fieldStyles.label}>{o.colour}</legend>
      <div className={styles.swatches}>
        {Object.entries(ACCENT_SWATCHES).map(([name, colour]) => (
          <label key={name} className={styles.swatch} style={{ background: colour }}>
            <input type="radio" name="accent_color" value={colour} defaultChecked={chosen === colour} />
            {names[name]}
          </label>
        ))}
        <label className={`${styles.swatch} ${styles.own}`}>
          <input
            ref={ownChoice}
            type="radio"
            name="accent_color"
            value={OWN}
            defaultChecked={chosen === OWN}
          />
          {o.own}
        </label>
        <input
          type="color"
          name="own_color"
          className={styles.picker}
          aria-label={o.pick}
          defaultValue={own ?? undefined}
          onChange={() => ownChoice.current?.click()}
        />
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {error && darker && darker !== own && (
        <button
          type="submit"
          name="darker"
          value={darker}
          className={button.primary}
          style={{ ["--accent" as string]: darker }}
        >
          {o.useDarker}
        </button>
      )}
    </fieldset>
  );
}

export default function LookScreen(): ReactNode {
  const o = useSettingsTexts().look;
  const { look } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="look" />
      <AdminForm intent="save" className="panel stack" values={toValues(look)} version={look.version}>
        <PicturesField name="logo" label={o.logo} />
        <AccentField />
        <SaveButton />
      </AdminForm>
    </>
  );
}
