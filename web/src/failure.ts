// Says "could not run" for Quartet's own errors, and for no other script's.

declare global {
  /** Replaces the picture with the message. It is in index.html. */
  function showFailure(cause: unknown): void;
}

/** Wraps each of the module's functions, since the program cannot go on after one has thrown. */
export function reportingFailures(exports: WebAssembly.Exports): WebAssembly.Exports {
  const wrap =
    (call: CallableFunction) =>
    (...values: unknown[]) => {
      try {
        return call(...values);
      } catch (error) {
        showFailure(error);
        throw error;
      }
    };
  return Object.fromEntries(
    Object.entries(exports).map(([name, each]) => [
      name,
      typeof each === "function" ? wrap(each) : each,
    ]),
  );
}
