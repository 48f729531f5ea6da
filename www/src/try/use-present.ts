import { useEffect, useState } from "preact/hooks";

const MINUTE_MS = 60_000;
/** Often enough that a tab which wakes from sleep is right at once. */
const CHECK_MS = 1000;

function present(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** What the device's clock shows, as `YYYY-MM-DDTHH:MM`, kept current. */
export function usePresent(): string {
  const [minute, setMinute] = useState(present);
  useEffect(() => {
    const timer = setInterval(() => setMinute(present()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return minute;
}
