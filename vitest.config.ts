import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Loading the grammar and the planner once a worker, and not once a file, is most of what keeps the run short.
    isolate: false,
    testTimeout: 30_000,
    // Results must not depend on the host's zone, so it is never UTC here.
    env: { TZ: 'Asia/Seoul' },
    include: ['test/**/*.test.ts'],
    // Needs Chromium: see `npm run test:browser`.
    exclude: ['test/browser/**'],
  },
});
