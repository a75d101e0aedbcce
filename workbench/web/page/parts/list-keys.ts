const PAGE = 10;

/** Lets the arrows, Page Up, Page Down, Home and End move through a list, which is then one stop of the Tab key. */
export function listKeys(current: number, length: number, onMove: (index: number) => void) {
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -PAGE,
    PageDown: PAGE,
    Home: -length,
    End: length,
  };
  return (event: KeyboardEvent): void => {
    if (!(event.key in steps) || length === 0) return;
    event.preventDefault();
    onMove(Math.max(0, Math.min(length - 1, current + steps[event.key])));
  };
}
