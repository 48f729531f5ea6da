import { observeWindowOffset, observeWindowRect, Virtualizer, windowScroll } from "@tanstack/virtual-core";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface VirtualListProps {
  count: number;
  label: string;
  /** A guess at a row's height in pixels, until it has been measured. */
  rowHeight: number;
  /** Undefined while the row is on its way. */
  renderRow: (index: number) => ComponentChildren;
  onScrolledTo: (index: number) => void;
}

/** A list that scrolls with the page, and holds only the rows near the screen. */
export function VirtualList({ count, label, rowHeight, renderRow, onScrolledTo }: VirtualListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [, setRenders] = useState(0);
  const [scrollMargin, setScrollMargin] = useState(0);
  const options = {
    count,
    scrollMargin,
    overscan: 8,
    estimateSize: () => rowHeight,
    getScrollElement: () => window,
    initialOffset: () => scrollY,
    observeElementRect: observeWindowRect,
    observeElementOffset: observeWindowOffset,
    scrollToFn: windowScroll,
    onChange: () => setRenders((renders) => renders + 1),
  };
  const [virtualizer] = useState(() => new Virtualizer<Window, HTMLLIElement>(options));
  virtualizer.setOptions(options);
  const items = virtualizer.getVirtualItems();
  const [first] = items;

  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => {
    virtualizer._willUpdate();
    setScrollMargin(list.current?.offsetTop ?? 0);
    onScrolledTo(first?.index ?? 0);
  });
  const style = {
    height: `${virtualizer.getTotalSize()}px`,
    paddingTop: `${first ? first.start - scrollMargin : 0}px`,
  };
  return (
    <ol ref={list} class="inbox-list" aria-label={label} style={style}>
      {items.map(({ index, size }) => {
        const row = renderRow(index);
        if (!row) return <li key={`awaited ${index}`} class="awaited" style={{ height: `${size}px` }} />;
        return (
          <li
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={count}
          >
            {row}
          </li>
        );
      })}
    </ol>
  );
}
