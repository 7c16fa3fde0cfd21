// Loaded into the server under measurement. It reports memory on request and, for the long run, speeds the date up.
const MB = 1e6;

process.on("message", () => {
  const peak = (process.resourceUsage().maxRSS * 1024) / MB;
  globalThis.gc();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ peak, resident: rss / MB, heap: heapUsed / MB });
});
process.channel.unref();

if (process.env.BENCH_SPEED) {
  const [realNow, start, speed] = [Date.now, Number(process.env.BENCH_START), Number(process.env.BENCH_SPEED)];
  Date.now = () => start + (realNow() - start) * speed;
}
