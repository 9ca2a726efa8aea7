import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

// A new release waits until the referee accepts it, or every tab of the old one has closed.
self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") skipWaiting();
});
