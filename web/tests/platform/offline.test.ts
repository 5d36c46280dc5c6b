import { expect, it, vi } from "vitest";
import { Offline } from "../../src/platform/offline";

it("has no place for a snapshot while a newer release waits", async () => {
  const spare = { cacheName: "release", address: "spare" };
  const worker = { state: "activated", postMessage() {} };
  const registration = { active: worker, update: vi.fn(), onupdatefound() {} };
  const serviceWorker = { register: async () => registration, onmessage(_: object) {} };
  vi.stubGlobal("navigator", { serviceWorker, userAgent: "Firefox/" });
  const offline = new Offline(() => {});
  offline.start();
  await vi.waitFor(() => expect(registration.update).toHaveBeenCalled(), { timeout: 300_000 });
  serviceWorker.onmessage({ data: { type: "report", complete: true, sameRelease: true, spare } });
  expect(offline.snapshotLocation).toEqual(spare);

  Object.assign(registration, { waiting: { state: "installed" } }).onupdatefound();
  expect([offline.updateWaiting, offline.snapshotLocation]).toEqual([true, undefined]);
});
