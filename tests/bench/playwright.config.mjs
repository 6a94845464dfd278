// Copied beside the generated tests. The driver sets the workers and the trace for each run.
export default {
  fullyParallel: true,
  retries: 0,
  use: {
    baseURL: process.env.BENCH_URL,
    launchOptions: {executablePath: process.env.VC_BROWSER},
    viewport: {width: 1280, height: 720},
  },
};
