// Handing a file to the user.
import { dialog } from "./elements.ts";
import { showDialog } from "./sharing/dialog.tsx";
import { isNamed } from "./storage/connection.ts";

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** False if the browser would not show its sheet. Closing the sheet is the user's own choice. */
function share(file: File): Promise<boolean> {
  return navigator.share({ files: [file] }).then(
    () => true,
    (error) => isNamed(error, "AbortError"),
  );
}

/** The sheet opens only just after a tap, and a large file may have taken longer than that to make. */
function askForAnotherTap(file: File): void {
  const save = async () => {
    if (!(await share(file))) download(file);
    dialog.close();
  };
  showDialog(
    "Your file is ready",
    <>
      <p dir="auto">{file.name}</p>
      <button type="button" class="primary" onClick={save}>
        Save or share it…
      </button>
    </>,
  );
}

/** Browsers replace the characters that a file's name may not have. */
export async function saveFile(name: string, type: string, content: string | Blob): Promise<void> {
  const file = new File([content], name, { type });
  // On an iPhone's Home Screen, a download is reported to save nothing (WebKit bugs 236943 and 275288).
  const onHomeScreen = "standalone" in navigator && navigator.standalone === true;
  if (!onHomeScreen || !navigator.canShare?.({ files: [file] })) download(file);
  else if (!(await share(file))) askForAnotherTap(file);
}
