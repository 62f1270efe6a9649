import { useRef, useState } from "react";
import { ApiError } from "#web/api/client.ts";
import { shrinkPicture } from "#web/browser/shrink-picture.ts";
import { usePictureTexts } from "./texts.ts";
import { uploadPicture } from "./upload.ts";

export interface PictureSlot {
  key: string;
  /** What the form posts for it. It has none until it is uploaded. */
  id?: string;
  upload?: { file: Blob; stop: AbortController };
  progress?: number;
  failure?: string;
}

export interface Pictures {
  slots: PictureSlot[];
  add(files: Blob[]): void;
  retry(slot: PictureSlot): void;
  remove(slot: PictureSlot): void;
  moveEarlier(position: number): void;
}

export function usePictures(initialIds: string[]): Pictures {
  const p = usePictureTexts();
  const [slots, setSlots] = useState<PictureSlot[]>(() =>
    initialIds.map((id, at) => ({ key: `old${at}`, id })),
  );
  const added = useRef(0);
  // One at a time: an old phone cannot hold several photos decoded, nor its connection carry them.
  const queue = useRef(Promise.resolve());

  function start({ key, upload }: PictureSlot): void {
    if (!upload) return;
    const update = (change: Partial<PictureSlot>): void =>
      setSlots((all) => all.map((slot) => (slot.key === key ? { ...slot, ...change } : slot)));
    update({ progress: 0, failure: undefined });
    queue.current = queue.current
      .then(() => shrinkPicture(upload.file))
      .then((picture) => uploadPicture(picture, (progress) => update({ progress }), upload.stop.signal))
      .then(
        (id) => update({ id, upload: undefined }),
        (error: unknown) =>
          update(
            error instanceof ApiError
              ? { failure: error.body.message ?? p.dropped }
              : { failure: p.unreadable, upload: undefined },
          ),
      );
  }

  return {
    slots,
    retry: start,
    add(files) {
      const fresh = files.map((file) => ({
        key: `new${added.current++}`,
        upload: { file, stop: new AbortController() },
      }));
      setSlots((all) => [...all, ...fresh]);
      fresh.forEach(start);
    },
    remove({ key, upload }) {
      upload?.stop.abort();
      setSlots((all) => all.filter((slot) => slot.key !== key));
    },
    moveEarlier(position) {
      setSlots((all) => [
        ...all.slice(0, position - 1),
        ...all.slice(position - 1, position + 1).reverse(),
        ...all.slice(position + 1),
      ]);
    },
  };
}
