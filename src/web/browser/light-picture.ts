/** A receipt must stay legible. A photo, of a door or of spoiled goods, only has to be recognised. */
export type PictureUse = "receipt" | "photo";

/** A picture as it should be sent. If the code that shrinks it does not arrive, it goes as it is. */
export function lightPicture(file: Blob, use: PictureUse): Promise<Blob> {
  return import("./shrink-upload.ts").then(
    ({ shrinkUpload }) => shrinkUpload(file, use),
    () => file,
  );
}
