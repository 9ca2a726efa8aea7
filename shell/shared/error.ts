/** Bad input, worded for the person who gave it. Nothing has been changed. */
export class TenfootError extends Error {
  override name = "TenfootError";
}

/** Runs the step, and puts the place before the message of any TenfootError that it throws. */
export function within<Result>(place: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof TenfootError ? new TenfootError(`${place}: ${error.message}`) : error;
  }
}
