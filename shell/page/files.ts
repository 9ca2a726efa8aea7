const saveMegabytes = 512;
const tableMegabytes = 5;

export function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * 2 ** 20) throw new Error(`it is larger than the limit of ${megabytes} MB`);
}

/** Unlike `file.text()`, a FileReader follows the byte order mark that a spreadsheet's UTF-16 begins with. */
export function readTableFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    checkSize(file, tableMegabytes);
    if (file.size === 0) throw new Error("it is empty");
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export async function readText(file: File): Promise<string> {
  checkSize(file, saveMegabytes);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text, as a Tenfoot save is");
  }
}
