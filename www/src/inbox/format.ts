import { addDays, today } from "./time.ts";

export { formatClock, formatDate, formatDay, formatSpan } from "../ui/dates.ts";

export function nearDay(date: string): string | undefined {
  return ["Yesterday", "Today", "Tomorrow"].find((_, index) => date === addDays(today(), index - 1));
}
