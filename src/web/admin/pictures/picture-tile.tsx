import type { ReactNode } from "react";
import { parsePictureUrl, pictureUrl } from "#domain/catalog/pictures.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Picture } from "#web/ui/picture.tsx";
import styles from "./pictures.module.css";
import { usePictureTexts } from "./texts.ts";
import type { PictureSlot, Pictures } from "./use-pictures.ts";

interface Props {
  slot: PictureSlot;
  position: number;
  pictures: Pictures;
}

function Face({ slot, position, pictures }: Props): ReactNode {
  const p = usePictureTexts();
  if (slot.id) {
    const url = pictureUrl(slot.id);
    if (!parsePictureUrl(url)) return p.notFetched;
    return <Picture src={url} sizes="140px" maxWidth={240} alt={p.picture(position + 1)} />;
  }
  if (!slot.failure) return <progress value={slot.progress} aria-label={p.uploading(position + 1)} />;
  return (
    <>
      <span role="alert">{slot.failure}</span>
      {slot.upload && (
        <button type="button" className={button.quiet} onClick={() => pictures.retry(slot)}>
          {p.retry}
        </button>
      )}
    </>
  );
}

export function PictureTile(props: Props): ReactNode {
  const p = usePictureTexts();
  const { slot, position, pictures } = props;
  return (
    <li className={styles.tile}>
      <div className={slot.failure ? styles.failed : styles.face}>
        <Face {...props} />
      </div>
      {position > 0 && (
        <button
          type="button"
          className={button.round}
          aria-label={p.earlier(position + 1)}
          onClick={() => pictures.moveEarlier(position)}
        >
          <Icon name="left" size={18} />
        </button>
      )}
      <button
        type="button"
        className={button.round}
        aria-label={p.remove(position + 1)}
        onClick={() => pictures.remove(slot)}
      >
        <Icon name="trash" size={18} />
      </button>
    </li>
  );
}
