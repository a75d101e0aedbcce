/** When the control that has the focus leaves the page, the focus goes to what stood round it, and not to the body. */
export function guardFocus(main: HTMLElement): void {
  let lineage: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    lineage = event.composedPath() as HTMLElement[];
  });
  new MutationObserver(() => {
    if (lineage.length === 0 || lineage[0].isConnected || document.activeElement !== document.body) return;
    const heir = lineage.find((element) => element.isConnected && element.closest?.('main, .bench')) ?? main;
    if (!heir.hasAttribute('tabindex')) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
