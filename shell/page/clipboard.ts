import type { Runner } from "./runner.ts";

export async function copyText(runner: Runner, text: string): Promise<void> {
  // The app is still in its frame, and cannot be told anything until that is over.
  await Promise.resolve();
  try {
    await navigator.clipboard.writeText(text);
    runner.notify("Copied.");
  } catch {
    runner.notify("The browser would not copy it. Export the visits as a file instead.");
  }
}
