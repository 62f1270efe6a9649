import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { unstable_usePrompt, useBeforeUnload } from "react-router";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { useChoiceError, useFormEdits } from "../ui/form-edits.ts";
import { PictureTile } from "./picture-tile.tsx";
import styles from "./pictures.module.css";
import { usePictureTexts } from "./texts.ts";
import { usePictures } from "./use-pictures.ts";

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** With 1, a new picture replaces the old one. */
  max?: number;
}

/** Reads the field's value: ids with spaces between them. */
export function pictureIds(value: string | undefined): string[] {
  return value?.split(" ").filter(Boolean) ?? [];
}

/** A draft keeps the pictures that have arrived. Leaving would drop the others, so it asks first. */
function StayForUpload(): ReactNode {
  unstable_usePrompt({
    message: usePictureTexts().leave,
    when: ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  });
  useBeforeUnload((event) => event.preventDefault());
  return null;
}

/** Uploads each picture as it is chosen, and holds its form back until all have arrived. */
export function PicturesField({ name, label, hint, max = 1 }: Props): ReactNode {
  const p = usePictureTexts();
  const isHydrated = useHydrated();
  const { initialValue } = useField(name);
  const error = useChoiceError(name, () => undefined);
  const pictures = usePictures(pictureIds(initialValue));
  const { slots } = pictures;
  const [isOverLimit, setOverLimit] = useState(false);
  const [wasHeld, setHeld] = useState(false);
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const isUnfinished = slots.some(({ id }) => !id);
  const ids = slots.flatMap(({ id }) => id ?? []).join(" ");
  const noteEdit = useEffectEvent(useFormEdits().noteEdit);
  const notedIds = useRef(ids);
  useEffect(() => {
    if (notedIds.current !== ids) noteEdit();
    notedIds.current = ids;
  }, [ids]);

  useEffect(() => {
    const form = fieldset.current?.form;
    if (!isUnfinished || !form) return setHeld(false);
    const hold = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      setHeld(true);
      fieldset.current?.scrollIntoView({ block: "center" });
    };
    form.addEventListener("submit", hold);
    return () => form.removeEventListener("submit", hold);
  }, [isUnfinished]);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // Or choosing the same file again would not count as a change.
    target.value = "";
    if (files.length === 0) return;
    if (max === 1) slots.forEach(pictures.remove);
    const room = max === 1 ? 1 : Math.max(0, max - slots.length);
    setOverLimit(files.length > room);
    pictures.add(files.slice(0, room));
  }

  const chooser = { type: "file", accept: "image/*", disabled: !isHydrated, onChange: choose };
  return (
    <fieldset ref={fieldset} className={styles.field} data-uploading={isUnfinished || undefined}>
      {isUnfinished && <StayForUpload />}
      <legend className={fieldStyles.label}>{label}</legend>
      <input type="hidden" name={name} value={ids} data-typed />
      {slots.length > 0 && (
        <ol className={styles.tiles}>
          {slots.map((slot, position) => (
            <PictureTile key={slot.key} {...{ slot, position, pictures }} />
          ))}
        </ol>
      )}
      <div className={styles.choosers}>
        <label className={button.secondary}>
          <AdminIcon name="camera" />
          {p.camera}
          <input {...chooser} capture="environment" />
        </label>
        <label className={button.secondary}>
          <AdminIcon name="upload" />
          {p.gallery}
          <input {...chooser} multiple={max > 1} />
        </label>
      </div>
      <noscript>{p.needsScripts}</noscript>
      {wasHeld && <Notice tone="error">{p.unfinished}</Notice>}
      {isOverLimit && <Notice tone="info">{p.tooMany(max)}</Notice>}
      {error ? <Notice tone="error">{error}</Notice> : hint && <p className={fieldStyles.hint}>{hint}</p>}
    </fieldset>
  );
}
