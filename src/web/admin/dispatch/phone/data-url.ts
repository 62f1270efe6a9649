/** Local storage holds only text. */

export function toDataUrl(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(picture);
  });
}

/** The pages' policy bars fetching such an address. */
export function fromDataUrl(address: string): Blob {
  const [, type, base64 = ""] = /^data:(.*?);base64,(.*)/.exec(address) ?? [];
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
}
