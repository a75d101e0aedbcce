import { render } from 'preact';
import { App } from './app.tsx';

// The listing opens at a line, which would move if its font came later.
void document.fonts
  .load('1em "IBM Plex Mono"')
  .finally(() => render(<App />, document.getElementById('room') as HTMLElement));
