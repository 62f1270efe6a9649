/** A picture as it should be sent. If the code that shrinks it does not arrive, it goes as it is. */
export function lightPicture(file: Blob): Promise<Blob> {
  return import("./shrink-receipt.ts").then(
    ({ shrinkReceipt }) => shrinkReceipt(file),
    () => file,
  );
}
