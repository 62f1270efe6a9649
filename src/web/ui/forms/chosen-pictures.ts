/** The files of a posted form's `picture` field. The request's body is left to be read. */
export async function chosenPictures(request: Request): Promise<File[]> {
  if (!request.headers.get("Content-Type")?.startsWith("multipart/")) return [];
  const form = await request
    .clone()
    .formData()
    .catch(() => undefined);
  return (form?.getAll("picture") ?? []).filter(
    (file): file is File => typeof file !== "string" && file.size > 0,
  );
}
