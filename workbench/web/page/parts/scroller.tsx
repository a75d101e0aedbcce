import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly name: string;
  readonly class?: string;
  /** Whenever this changes, the child marked `aria-current` is brought into the pane. The page itself stays put. */
  readonly follow?: unknown;
  readonly children: ComponentChildren;
}

/** A pane that scrolls, by keyboard too. */
export function Scroller({ name, class: kind = '', follow, children }: Props): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const pane = ref.current;
    const current = pane?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
    if (!pane || !current) return;
    const frame = pane.getBoundingClientRect();
    if (current.top < frame.top + 2 * current.height || current.bottom > frame.bottom - current.height) {
      pane.scrollTop += current.top - frame.top - frame.height / 2;
    }
    if (current.width < frame.width / 2 && (current.left < frame.left || current.right > frame.right)) {
      pane.scrollLeft += current.left - frame.left - frame.width / 2;
    }
  }, [follow]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll a pane only once it has the focus
    <section ref={ref} class={`scroller ${kind}`} aria-label={name} tabIndex={0}>
      {children}
    </section>
  );
}
