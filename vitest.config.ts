import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // The files share no state, and loading the sources anew for each took a tenth of the time.
    isolate: false,
    coverage: { include: ['fortran-port/**', 'asm/**'], reporter: ['text', 'json'] },
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
