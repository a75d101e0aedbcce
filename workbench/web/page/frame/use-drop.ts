import { useEffect, useState } from 'preact/hooks';

/** A file may be dropped anywhere on the page. Returns whether one is being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          act(event);
        },
        listening,
      );
    listen('dragover', () => setHovering(true));
    listen('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    listen('drop', ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer?.files.length) onFiles([...dataTransfer.files]);
    });
    return () => listening.abort();
  }, [onFiles]);
  return hovering;
}
