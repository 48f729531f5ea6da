import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/index.ts";

/** One page of a long list, and the buttons that turn it. */
export function usePages<T>(items: readonly T[], length: number): { page: T[]; pager: ComponentChild } {
  const [wanted, turnTo] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / length) - 1);
  const at = Math.min(wanted, last);
  const pager = last > 0 && (
    <div class="row pager">
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        data-repeats
        disabled={at === 0}
        onClick={() => turnTo(at - 1)}
      />
      Page {(at + 1).toLocaleString("en")} of {(last + 1).toLocaleString("en")}
      <IconButton
        icon={ChevronRight}
        label="Next page"
        data-repeats
        disabled={at === last}
        onClick={() => turnTo(at + 1)}
      />
    </div>
  );
  return { page: items.slice(at * length, (at + 1) * length), pager };
}
