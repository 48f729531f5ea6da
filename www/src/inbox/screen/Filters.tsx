import { signal } from "@preact/signals";
import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { href } from "../../route.ts";
import { Button, Empty } from "../../ui/index.ts";
import { type Filters, NO_FILTERS } from "../store/filters.ts";
import type { Summary } from "../store/views.ts";

/** They hold for every list. */
export const filters = signal(NO_FILTERS);

export function isFiltered({ search, person, place }: Filters): boolean {
  return Boolean(search.trim() || person || place);
}

export function clearFilters(): void {
  filters.value = NO_FILTERS;
}

/** `elsewhere` offers to look among all messages. */
export function NoMatch({ title, elsewhere }: { title: string; elsewhere: boolean }): VNode {
  return (
    <Empty icon={SearchX} title={title}>
      <Button onClick={clearFilters}>Clear search and filters</Button>
      {elsewhere && <a href={href("inbox", "messages")}>Look in all messages</a>}
    </Empty>
  );
}

export function FilterFields({ people, places }: Summary): VNode {
  const bind = (name: keyof Filters): { value: string; onInput: (event: Event) => void } => ({
    value: filters.value[name],
    onInput: ({ target }) => {
      filters.value = { ...filters.value, [name]: (target as HTMLInputElement).value };
    },
  });
  // The chosen name stays a choice even when its last message is gone, or the filter could not be seen.
  const options = (names: string[], chosen: string): VNode[] =>
    [...new Set([...names, chosen])].filter(Boolean).map((name) => (
      <option key={name} value={name}>
        {name}
      </option>
    ));
  return (
    <search class="inbox-filters">
      <input type="search" aria-label="Search" placeholder="Search" {...bind("search")} />
      <select aria-label="Person" {...bind("person")}>
        <option value="">Anyone</option>
        {options(people, filters.value.person)}
      </select>
      <select aria-label="Place" {...bind("place")}>
        <option value="">Anywhere</option>
        {options(places, filters.value.place)}
      </select>
    </search>
  );
}
