const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: -1 };
const CPU_SLOWDOWN = 4;

export const SLOW_PHONE = `at 1.6 Mbit/s, 150 ms and CPU slowed ${CPU_SLOWDOWN} ×`;

export async function slowDown(cdp) {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}
