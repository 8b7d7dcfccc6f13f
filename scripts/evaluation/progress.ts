const INTERVAL_MS = 1000;

/** Reports at most once a second, so a short run stays silent. */
export function createProgress(
  print: (line: string) => void,
  now: () => number,
): (done: number, total: number) => void {
  let last = now();
  return (done, total) => {
    if (now() - last < INTERVAL_MS) return;
    last = now();
    print(`Scored ${done} of ${total} moves`);
  };
}
