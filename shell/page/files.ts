const mostMegabytes = 512;

/** Browsers replace the characters that a file's name may not have. */
export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readText(file: File): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(`it is larger than the limit of ${mostMegabytes} MB`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text, as a Tenfoot save is");
  }
}
